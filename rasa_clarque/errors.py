"""The error that an owner can mend."""


class ClarqueError(Exception):
    """Something is missing or misconfigured. The message names the cause and says what to do."""
