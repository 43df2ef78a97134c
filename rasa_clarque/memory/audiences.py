"""An audience names a chat: the connector whose ids its senders have, and who else can read it.

    ""           one-to-one, on a channel of the owner's own, such as REST
    "slack:"     one-to-one, on a platform
    "slack:C12"  shared
    "?webex"     closed: nobody knows who is listening, or who is speaking

A user is a sender id on a platform, since one platform's 4242 is not another's.
"""

from rasa_clarque.memory.stored_facts import UNPLACED

# On these the owner's own site or program gives the sender id, so they are one platform, which has no name.
OWN_CHANNELS = ("", "rest", "socketio", "callback", "cmdline", "rasa")


def private_on(connector: str) -> str:
    return "" if connector in OWN_CHANNELS else f"{connector}:"


def connector_of(audience: str) -> str:
    return audience.removeprefix(UNPLACED).partition(":")[0]


def is_shared(audience: str) -> bool:
    """A closed chat may be."""
    return audience != private_on(connector_of(audience))


def platform_named(connector: str) -> str:
    return "" if connector in OWN_CHANNELS else connector


def platform_of(audience: str) -> str:
    names_one = ":" in audience or audience.startswith(UNPLACED)
    return platform_named(connector_of(audience)) if names_one else ""
