"""The error that an owner can mend."""


class ClarqueError(Exception):
    """Something is missing or misconfigured. The message names the cause and says what to do."""


class UnavailableError(ClarqueError):
    """The store is down, slow or full, or a turn failed for another cause. The message holds no user's words."""
