"""How many people there are, with the speaker counted in: "me and 4 others"."""

from rasa_clarque.language.values.numbers import worth
from rasa_clarque.language.values.patterns import compiled, units
from rasa_clarque.language.values.value_rules import Meaning, Said

_MEMBER = (
    r"\b(?:(?P<speaker>{speaker}|i)|(?P<count>\d+|{small}|a couple of)(?: of {owner})?"
    r"(?: (?:{people}|{companions}|{companion}))?"
    r"|{:companion}|(?:an?|another) {people}|(?P<some>{people}|{companions}))\b"
)


def party(said: Said) -> Meaning | None:
    """One of unknown size ("me and my kids") has no reading, so that the bot asks."""
    members = [Said(each, said.clock, said.asked) for each in compiled(_MEMBER).finditer(said.match[0])]
    meant = said.asked or said.before.endswith("for ") or any(each["count"] for each in members)
    if not meant or sum(bool(each["speaker"]) for each in members) != 1:
        return None
    size = sum(int(worth(each["count"]) or 0) if each["count"] else each.meaning("companion") or 1 for each in members)
    # "3 with me" may or may not count the speaker.
    sizes = (size - 1, size) if " with me" in said.match[0].lower() else (size,)
    return Meaning(() if any(each["some"] for each in members) else sizes, units()["person"])


def alone(said: Said) -> Meaning:
    return Meaning((2 if said["both"] else 1,), units()["person"])


def unknown_size(_: Said) -> Meaning:
    return Meaning(())


READERS = (party, alone, unknown_size)
