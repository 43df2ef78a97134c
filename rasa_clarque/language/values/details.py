"""A user's own details in a stored fact: a phone number, an address, the name of a pet."""

from collections.abc import Set
from datetime import date

from rasa_clarque.language.frames import USER, Edge, Frame, Role, Status, Tense, Value
from rasa_clarque.language.lexicon import noun_class
from rasa_clarque.language.text.words import any_of, is_content, key, split, words_of
from rasa_clarque.language.values.finder import read_values
from rasa_clarque.language.values.slot_types import slot_type
from rasa_clarque.language.values.value_rules import Clock

_NAMING = ("call", "name")


def terms_for(kind: str, terms: Set[str]) -> set[str]:
    """The words, one of which such a fact is filed under."""
    usual = {"name": {"name", "call|", "name|", "be|@user", "this"}, "place": {"address", "live|"}}.get(kind, set())
    return {
        *map(key, filter(is_content, terms)),
        *usual,
        *(words_of("contact") if slot_type(kind).is_a_contact else ()),
    }


def contact_frame(kind: str, told: str) -> Frame:
    name, head, which = ("phone number", "number", ("phone",)) if kind == "phone" else (kind, kind, ())
    mine = Value(Edge.WHAT, Role.SUBJECT, f"my {name}", head, switched=f"your {name}", which=which, whose=USER)
    return Frame("be", (mine, Value(Edge.WHAT, Role.COMPLEMENT, told, told.lower())), main=True, fluent=True)


def detail_in(frame: Frame, kind: str, terms: Set[str], wording: Set[str]) -> str:
    """`terms` are the words for a property, and `wording` has those of its questions too."""
    if frame.negated or frame.ended or frame.built or frame.status is not Status.ASSERTED:
        return ""
    bearer = next(iter(frame.playing(Role.SUBJECT) or frame.playing(Role.OBJECT)), None)
    given = next(iter(frame.playing(Role.COMPLEMENT) or frame.on(Edge.WHERE)), None)
    if not (bearer and given) or (frame.tense is Tense.PAST and frame.verb not in _NAMING):
        return ""
    keyed = {key(word) for word in terms if is_content(word)}
    if kind == "name":
        return given.told if _names(frame, bearer, given, keyed, wording) else ""
    if any_of(wording, "others") or USER not in (bearer.whose, bearer.head):
        return ""
    if slot_type(kind).is_a_contact:
        spans = read_values(given.told, split(given.told), Clock(date.max)) if _is_contact(bearer) else []
        return next((span.text for span in spans if span.sense == kind), "")
    if kind == "place" and any_of(terms, "homes") and frame.verb == "live":
        return given.told if any(map(str.isdigit, given.told)) else ""
    return (
        given.told
        if frame.verb == "be" and bearer.heads & keyed and bearer.words <= {*map(key, wording), "home", "new"}
        else ""
    )


def _is_contact(bearer: Value) -> bool:
    return words_of("contact") >= bearer.words


def _names(frame: Frame, bearer: Value, given: Value, keyed: Set[str], wording: Set[str]) -> bool:
    if bearer.head == "name" or (bearer.head == "this" and given.named):
        borne = {bearer.whose or USER}
    elif frame.verb in _NAMING or (frame.verb == "be" and given.named):
        borne = (
            set(bearer.heads)
            if bearer.whose in ("", USER) and not (bearer.named or (bearer.pronoun and bearer.head != USER))
            else set()
        )
    else:
        return False
    living = {
        word for word in (*keyed, *map(key, wording)) if is_content(word) and noun_class(word) in ("animal", "person")
    }
    living -= words_of("names")
    if borne == {USER}:
        return not living and not any_of(wording, "others") and any_of(wording, "names")
    pets = any(noun_class(word) == "animal" for word in living) and any(noun_class(word) == "animal" for word in borne)
    young = any_of(living, "young") and any_of(borne, "young")
    return bool(borne & (keyed | living)) or pets or young
