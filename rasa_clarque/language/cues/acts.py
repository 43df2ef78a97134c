"""Where `Act` was."""

from rasa_clarque.language.reader.outputs import Act

__all__ = ["Act"]
