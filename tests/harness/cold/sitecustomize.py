"""Python runs this as the example bot's training starts. Each line saves seconds, as it does in warm.py."""

import gc
import sys

gc.set_threshold(100_000)
if sys.orig_argv[1:3] == ["-m", "rasa"]:
    import skops.io  # noqa: F401
