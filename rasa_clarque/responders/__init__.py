"""One responder to a skill."""
