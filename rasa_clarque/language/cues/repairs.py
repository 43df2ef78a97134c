"""A message that mends a form and gives it no value: "change the amount", "go back", "start over"."""

from collections.abc import Mapping
from dataclasses import dataclass

from rasa_clarque.language.cues.phrases import found, listed, spelt_out
from rasa_clarque.language.replies.option_labels import labels_of
from rasa_clarque.language.replies.paraphrase import nearest
from rasa_clarque.language.replies.terms import clauses_of, terms_of

_KINDS = ("starting again", "going back", "changing")
MOST_NAMING_WORDS = 2


@dataclass(frozen=True)
class Repair:
    slot: str = ""  # the one that is named; without one it goes back a step, or to the start
    restart: bool = False


def repair_in(text: str, slots: Mapping[str, str], *, strict: bool = False) -> Repair | None:
    """`slots` are labels by name. Unless it is `strict`, a slot may be named in other words."""
    said, clauses = spelt_out(text), clauses_of(text)
    if not (kind := next((name for name in _KINDS if found(said, name)), "")):
        return None
    used = {said[at] for name in _KINDS for phrase in found(said, name) for at in phrase} | listed("about a form")
    forbidden = any(phrase.stop == it.start for phrase in found(said, "forbidding") for it in found(said, kind))
    if forbidden or any(clause.asks or clause.has("cardinal") for clause in clauses):
        return None
    labels = labels_of(tuple(slots.values()))
    words = [word for word in terms_of(text) if word.content or any(label.match(word)[0] for label in labels)]
    named = [sum(label.match(word)[0] for word in words) / len(label.keys) for label in labels]
    loose = [word for word in words if word.text not in used and not any(label.match(word)[0] for label in labels)]
    if not loose and any(named) and named.count(max(named)) == 1:
        return Repair([*slots][named.index(max(named))])
    if not loose and kind != "changing":
        return Repair(restart=kind == "starting again")
    meant = nearest(loose, labels) if labels and 0 < len(loose) <= MOST_NAMING_WORDS and not strict else None
    return None if meant is None else Repair([*slots][meant])


def invites_prose(asked: str) -> bool:
    return not listed("inviting prose").isdisjoint(spelt_out(asked.replace("_", " ")))
