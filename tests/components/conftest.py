"""skops searches every module that is loaded, for seconds if TensorFlow's are among them. So it goes first."""

import skops.io  # noqa: F401
