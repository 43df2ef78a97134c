"""Spares Rasa the work that pays off only in a long training or a long-lived server.

The layers, the data and the steps of training stay Rasa's own. With bots as small as the tests', most of the time
would go to tracing and optimising TensorFlow's graphs.
"""

from contextlib import contextmanager, nullcontext
from functools import partialmethod
from tarfile import TarFile
from unittest.mock import patch

import tensorflow as tf
from rasa.nlu.classifiers.diet_classifier import DIET
from rasa.utils.tensorflow.models import RasaModel
from tensorflow.python.autograph.impl import conversion
from tensorflow.python.eager.polymorphic_function.polymorphic_function import Function
from tensorflow.python.ops import control_flow_util_v2

_initialize = Function._initialize


def _keep_the_first_trace(function, *arguments, **options):
    """TensorFlow traces a function that makes variables a second time, to see that it makes no more."""
    _initialize(function, *arguments, **options)
    function._no_variable_creation_fn = function._variable_creation_fn


def _make_weights(model, batches, **_):
    """Rasa makes room for the weights that it loads by a step of training. The loss alone makes the same room.

    TED's must be traced: run eagerly, it skips the layers of each branch that it does not take.
    """
    model._training = True
    loss = model.batch_loss if isinstance(model, DIET) else tf.function(model.batch_loss).get_concrete_function
    loss(tf.nest.map_structure(tf.constant, batches[0][0]))
    model._training = None


@contextmanager
def graphs():
    tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})
    try:
        with (
            patch.object(Function, "_initialize", _keep_the_first_trace),
            # AutoGraph has nothing to rewrite in Rasa's models. If it had, tracing would raise.
            patch.object(conversion, "is_in_allowlist_cache", lambda *_: True),
            # Under Rasa's persistent tape, each branch is made ready for gradients of gradients, which nobody takes.
            patch.object(control_flow_util_v2, "run_as_function_for_tape_gradients", lambda make, inputs: make(inputs)),
        ):
            yield
    finally:
        tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": False})


@contextmanager
def command(name):
    """For the whole of a process that runs `rasa NAME`."""
    tf.config.threading.set_inter_op_parallelism_threads(1)
    tf.config.threading.set_intra_op_parallelism_threads(1)
    stored = partialmethod(vars(TarFile)["gzopen"], compresslevel=0)  # Weights hardly shrink.
    own = {"train": patch.object(TarFile, "gzopen", stored), "run": patch.object(RasaModel, "fit", _make_weights)}
    with graphs(), own.get(name, nullcontext()):
        yield
