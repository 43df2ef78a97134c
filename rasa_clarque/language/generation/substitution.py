"""Puts a short reply into the frame that it completes or corrects."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Edge, Frame, Gap, Role, Sort, Value
from rasa_clarque.language.importance import is_counted
from rasa_clarque.language.lexicon import function_words, nouns, times, verbs
from rasa_clarque.language.value_words import is_colour
from rasa_clarque.language.values.fact_dates import grain

_CIRCUMSTANCES = (Edge.WHEN, Edge.WHERE, Edge.WHY)


def completed(frame: Frame, gap: Gap, phrase: Sequence[Value]) -> Frame | None:
    """`None` if the phrase is no answer. A bare noun gets the preposition and article that it lacks."""
    first = phrase[0]
    if gap.edge is Edge.WHICH and first.sort is not Sort.TIME and not first.preposition:
        noun = next(value for value in frame.playing(Role.OBJECT) if gap.noun in value.heads)
        return frame.with_value(noun, *(_narrowed(noun, value) for value in phrase))
    values = [_placed(value, gap, frame) for value in phrase]
    if not all(values):
        return None
    added = [*frame.values, *filter(None, values)]
    # A thing comes before its place, and a place before its time.
    order = {Edge.WHERE: 1, Edge.WHEN: 2, Edge.WHY: 3}
    return replace(frame, values=tuple(sorted(added, key=lambda v: order.get(v.edge, 0) + (v.role is Role.ADJUNCT))))


def at_place(place: Value, frame: Frame | None = None) -> Value:
    """A place as the goal of the frame's verb of going, or else as where something is."""
    static = place.preposition in function_words("place preposition") and not (frame and frame.verb in verbs("going"))
    preposition = place.preposition if static else _place_preposition(place, frame)
    return replace(place, edge=Edge.WHERE, role=Role.ADJUNCT, preposition=preposition, joiner="")


def likeness_of_kind(new: Value, old: Value) -> float:
    """How likely it is that `new` is meant in place of `old`."""
    if new.sort is Sort.AMOUNT and old.count:
        return 1.0
    if Sort.TIME in (new.sort, old.sort):
        number = new.sort is Sort.AMOUNT and not new.count  # "four" may be an hour, but not "four dollars"
        timely = old.sort is Sort.TIME and (new.sort is Sort.TIME or number) and not old.early
        return (1.0 if grain(new) == grain(old) else 0.5 * (new.sort is Sort.TIME)) if timely else 0.0
    if _swapped_word(new, old) or (new.heads & old.heads and not old.pronoun):
        return 1.0
    if is_colour(new.head) and is_colour(old.head):
        return 1.0
    if Sort.QUALITY in (new.sort, old.sort):
        return float(new.sort is old.sort)
    if old.head.startswith("@"):
        return 0.05 * (new.sort is Sort.PERSON)
    agreements = (
        (0.4, new.sort is old.sort),
        (0.2, new.named == old.named),
        (0.2, bool(new.preposition) and new.preposition == old.preposition),
        (0.1, not new.named and lexicon.noun_class(new.head) == lexicon.noun_class(old.head)),
        (0.05, old.role is not Role.SUBJECT),
    )
    return 0.05 + sum(weight for weight, agrees in agreements if agrees)


def substituted(frame: Frame, old: Value, phrase: Sequence[Value]) -> Frame:
    new = phrase[0]
    if new.sort is Sort.AMOUNT and old.count and not new.count:
        return frame.with_value(old, replace(_reworded(old, old.count, new.told), count=new.told))
    if word := _swapped_word(new, old):
        which = tuple(_lone_word(new).lower() if it == word else it for it in old.which)
        return frame.with_value(old, replace(_reworded(old, word, _lone_word(new)), which=which))
    alike = [value for value in phrase if value is new or value.joiner]
    sort = old.sort if old.sort in (Sort.TIME, Sort.PLACE) else new.sort
    placed = replace(
        old, preposition=new.preposition or (_time_preposition(new) if sort is Sort.TIME else old.preposition)
    )
    frame = replace(frame, values=tuple(placed if value == old else value for value in frame.values))
    return frame.with_value(placed, *(replace(_like(value, old), sort=sort) for value in alike))


def respoken(frame: Frame, old: Frame, new: Frame) -> Frame:
    """A frame that is given as its whole sentence must not bring back what another clause had corrected in it."""
    gone, come = ([it.said for it in one.values if it not in other.values] for one, other in ((old, new), (new, old)))
    return (
        replace(frame, sentence=frame.sentence.replace(gone[0], come[0], 1)) if len(gone) == len(come) == 1 else frame
    )


def _placed(value: Value, gap: Gap, frame: Frame) -> Value | None:
    if value.sort is Sort.TIME or (gap.edge is Edge.WHEN and value.sort is Sort.AMOUNT):
        timed = replace(
            value, edge=Edge.WHEN, sort=Sort.TIME, preposition=value.preposition or _time_preposition(value)
        )
        return (
            _with_article(timed, "the") if timed.preposition == "in" and value.head in times("part of day") else timed
        )
    if value.preposition:
        return replace(value, role=Role.ADJUNCT)
    if value.pronoun or value.head in function_words("anything") | function_words("nothing"):
        return None
    if gap.edge is Edge.WHERE and value.sort not in (Sort.QUALITY, Sort.ACTION, Sort.CLAUSE):
        place = replace(at_place(value, frame), joiner=value.joiner)
        return place if value.head in nouns("bare place") or not place.preposition else _with_article(place, "the")
    if gap.edge is Edge.WHY and value.sort is Sort.THING:
        return replace(value, edge=Edge.WHY, preposition="because of")
    if gap.edge in (*_CIRCUMSTANCES, Edge.WHICH) or value.sort is Sort.CLAUSE:
        return None
    if gap.edge is Edge.HOW:
        return replace(value, edge=Edge.HOW, preposition="" if value.sort is Sort.QUALITY else "by")
    if gap.edge is Edge.WHOM:
        return replace(value, edge=Edge.WHOM, preposition="to")
    if value.sort is Sort.QUALITY and "NOUN" not in lexicon.readings(value.head):
        return None
    thing = replace(value, edge=Edge.WHOM if value.sort is Sort.PERSON else Edge.WHAT, role=Role.OBJECT)
    return _with_article(thing, "a") if is_counted(value.head) and not value.plural else thing


def _time_preposition(time: Value) -> str:
    words = time.told.lower().split()
    if {*words} & (times("relative") | times("adverb") | times("frequency")):
        return ""
    if grain(time) == "clock" or words == ["night"]:
        return "at"
    dated = time.words & (times("weekday") | {"weekend"}) or re.search(r"\b\d\d?(?:st|nd|rd|th)?\b", time.told)
    return "on" if dated else "in"


def _place_preposition(place: Value, frame: Frame | None) -> str:
    going = frame is not None and frame.verb in verbs("going")
    if place.head in function_words("place adverb") and (going or place.head != "home"):
        return ""
    if going:
        return "to"
    if place.heads & (nouns("surface") | nouns("street")):
        return "at" if place.heads & nouns("street") and any(map(str.isdecimal, place.words)) else "on"
    return "in" if place.head in nouns("inside") or lexicon.place_scale(place.head) else "at"


def _with_article(value: Value, article: str) -> Value:
    first = value.told.lower().split()[0]
    if (
        value.named
        or value.count
        or value.whose
        or first in function_words("determiner") | function_words("indefinite")
    ):
        return value
    article += "n" * (article == "a" and first[0] in "aeiou")
    return replace(value, told=f"{article} {value.told}", switched=value.switched and f"{article} {value.switched}")


def _like(new: Value, old: Value) -> Value:
    """ "I meant park" keeps the "the" of "the mall"."""
    article = old.told.lower().split()[0]
    if article not in function_words("article") or new.sort is Sort.AMOUNT or (article != "the" and new.plural):
        return new
    return _with_article(new, "the" if article == "the" else "a")


def _narrowed(noun: Value, reply: Value) -> Value:
    """ "Dark" makes "chocolate" into "dark chocolate"; a title, or a phrase of its own, is set beside the noun."""
    if reply.heads & noun.heads:
        return reply
    if reply.plural and not reply.named:  # "thrillers" are films, and no kind of "thrillers films"
        return replace(reply, which=(*reply.which, *sorted(noun.heads)))
    *before, last = noun.told.split()
    words = re.sub(r"^(?:the|an?) | ones?$", "", reply.told, flags=re.IGNORECASE)
    which = tuple(sorted(reply.words - {"one"}))
    if reply.named or len(words.split()) > 2:
        return replace(noun, told=f'the {last} "{reply.told}"', which=which, indefinite=False, joiner=reply.joiner)
    bare = replace(noun, told=f"{words} {last}", which=which, joiner=reply.joiner)
    return _with_article(bare, "a" if before[0].lower() == "an" else before[0].lower()) if before else bare


def _swapped_word(new: Value, old: Value) -> str:
    """The adjective of `old` that a lone adjective replaces: "green" for the "blue" of "a blue jacket"."""
    if opposite := _opposite(new, old):
        return opposite
    if " " in new.told or "ADJ" not in lexicon.readings(new.head) or new.named:
        return ""
    adjectives = [word for word in old.which if "ADJ" in lexicon.readings(word) and word in old.told.split()]
    same_kind = [word for word in adjectives if lexicon.noun_class(word) == lexicon.noun_class(new.head)]
    return next(iter(same_kind or adjectives), "")


def _opposite(new: Value, old: Value) -> str:
    """The "front" of "the front door", for "the back" or "the back one"."""
    opposites = lexicon.antonyms("adj", _lone_word(new))
    return next((it for it in old.told.split()[:-1] if it in opposites), "")


def _lone_word(value: Value) -> str:
    return value.told.removeprefix("the ").removesuffix(" one")


def _reworded(value: Value, old: str, new: str) -> Value:
    def swap(text: str) -> str:
        swapped = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text, count=1)
        return re.sub(r"^an? (?=(.))", lambda found: "an " if found[1] in "aeiou" else "a ", swapped)

    return replace(value, told=swap(value.told), switched=swap(value.switched))


def recounted(old: Value, new: Value) -> Value | None:
    """ "3 cats" with the number of "4", "down to 4" or "4 cats"."""
    numbers = [word for word in new.told.split() if word[0].isdigit() or word in new.count.split()]
    number = numbers[0] if len(numbers) == 1 else new.told if new.sort is Sort.AMOUNT and new.told.isalpha() else ""
    is_a_measure = old.sort is Sort.AMOUNT and old.head.isdigit() and old.which  # "120 wide"
    figure = old.count or (old.head if is_a_measure else "")
    if not (figure and number) or not (new.told.endswith(number) or new.heads & old.heads):
        return None
    told, said = (text.replace(figure, number, 1) for text in (old.told, old.switched))
    recount = replace(old, count=number) if old.count else replace(old, head=number)
    return replace(recount, told=told, switched=said)
