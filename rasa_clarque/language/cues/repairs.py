"""A message that mends a form and gives it no value: "change the amount", "go back", "start over"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from rasa_clarque.language.cues.forms import corrects
from rasa_clarque.language.cues.phrases import found, listed, spelt_out
from rasa_clarque.language.lexicon import noun_class
from rasa_clarque.language.replies.option_labels import labels_of
from rasa_clarque.language.replies.paraphrase import nearest
from rasa_clarque.language.replies.terms import clauses_of, terms_of
from rasa_clarque.language.text.words import key

MOST_NAMING_WORDS = 2


class Mending(str, Enum):
    RESTART = "starting again"
    BACK = "going back"
    CHANGE = "changing"


@dataclass(frozen=True)
class Repair:
    kind: Mending
    slot: str = ""  # the one to change, if it is named


def repair_in(text: str, slots: Mapping[str, str], *, strict: bool = False) -> Repair | None:
    """`slots` are labels by name. Unless it is `strict`, a slot may be named in other words."""
    said, clauses = spelt_out(text), clauses_of(text)
    if not (kind := next((it for it in Mending if found(said, it.value)), None)):
        return None
    used = {said[at] for it in Mending for phrase in found(said, it.value) for at in phrase} | listed("about a form")
    starts = {phrase.start for phrase in found(said, kind.value)}
    forbidden = any(phrase.stop in starts for phrase in found(said, "forbidding"))
    if forbidden or any(clause.asks or clause.has("cardinal") for clause in clauses):
        return None
    labels = labels_of(tuple(slots.values()))
    words = [word for word in terms_of(text) if word.content or any(label.match(word)[0] for label in labels)]
    named = [sum(label.match(word)[0] for word in words) / len(label.keys) for label in labels]
    loose = [word for word in words if word.text not in used and not any(label.match(word)[0] for label in labels)]
    if not loose and any(named) and named.count(max(named)) == 1:
        return Repair(Mending.CHANGE, [*slots][named.index(max(named))])
    if not loose:
        return Repair(kind) if kind is not Mending.CHANGE or any(it.has("wish", "request") for it in clauses) else None
    asked_for = any(it.stop in starts for it in found(said, "opening"))
    if kind is not Mending.CHANGE and not strict and (asked_for or (kind is Mending.RESTART and len(loose) == 1)):
        return Repair(kind)  # "I've made a hash of this, can we start again"
    if strict or kind is not Mending.CHANGE or not labels or len(loose) > MOST_NAMING_WORDS:
        return None
    kinds = {noun_class(key(word.text)) for word in loose} - {""}
    akin = [at for at, label in enumerate(labels) if noun_class(key(label.keys[-1].text)) in kinds]
    meant = [at for at in [nearest(loose, labels)] if at is not None] or akin
    return Repair(Mending.CHANGE, [*slots][meant[0]]) if len(meant) == 1 else None


def named_text(text: str, slots: Mapping[str, str]) -> tuple[str, str] | None:
    """The slot and the new text of "sorry, the address is 41 Larch Row"."""
    for name, label in slots.items():
        said = re.search(
            rf"\b{re.escape(label)}(?: is| was| should be| should say|'s|:) (?:actually )?(?!not |wrong)",
            text,
            re.IGNORECASE,
        )
        before = terms_of(text[: said.start()]) if said else ()
        if (
            said
            and (corrects(text) or any(word.is_("hesitation") for word in before))
            and not any(word.content for word in before)
        ):
            return name, re.sub(r",? (?:not|instead)\b.*|,? (?:sorry|actually)\W*$", "", text[said.end() :]).rstrip(
                ". "
            )
    return None


def invites_prose(asked: str) -> bool:
    return not listed("inviting prose").isdisjoint(spelt_out(asked.replace("_", " ")))
