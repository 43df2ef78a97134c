"""Python runs this as each server starts. It refuses and logs any attempt to reach beyond loopback."""

import gc
import sys

LOCAL = ("127.0.0.1", "::1", "localhost", None)


def watch(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in LOCAL:
        refuse(arguments[0])
    if event == "socket.connect" and isinstance(arguments[1], tuple) and arguments[1][0] not in LOCAL:
        refuse(arguments[1][0])


def refuse(host):
    print(f"OUTSIDE REQUEST to {host}", file=sys.stderr, flush=True)
    raise OSError("The tests allow only loopback.")


sys.addaudithook(watch)
gc.set_threshold(100_000)  # It saves seconds of each start.
if sys.orig_argv[1:3] == ["-m", "rasa"]:
    import skops.io  # noqa: F401  After TensorFlow, it takes seconds longer.
