"""Another process at the store. It writes two facts a message, and prints each message's id once it is committed."""

import resource
import signal
import sys
from datetime import datetime, timezone
from itertools import count

from rasa_clarque.errors import UnavailableError
from rasa_clarque.language.frames import Frame
from rasa_clarque.memory.library import Library


def write(library, message, halfway=lambda: None):
    with library.memory("ann", datetime.now(timezone.utc), message) as memory:
        memory.tell(Frame(f"first{message}"))
        halfway()
        memory.tell(Frame(f"second{message}"))
    print(message, flush=True)


def stall(url):
    library = Library(url)
    for number in range(5):
        write(library, str(number))
    write(library, "cut short", lambda: (print("writing", flush=True), signal.pause()))


def fill(url):
    library, (usual, most) = Library(url), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, most))
    try:
        for number in count():
            write(library, str(number))
    except UnavailableError as error:
        print(error)
    resource.setrlimit(resource.RLIMIT_FSIZE, (usual, most))
    write(library, "with room again")


def open_on_signal(url):
    print("ready", flush=True)
    sys.stdin.read()
    Library(url).check()


{"stall": stall, "fill": fill, "open": open_on_signal}[sys.argv[2]](sys.argv[1])
