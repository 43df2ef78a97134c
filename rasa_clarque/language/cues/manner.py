"""What each stretch of a message does about a task. The learnt cues decide wherever no closed form does."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from itertools import dropwhile, pairwise

from rasa_clarque.language.reader.meaning import Clause
from rasa_clarque.language.reader.outputs import Act, Meant
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.spelling import corrected
from rasa_clarque.language.text.words import any_of, covering, words_of
from rasa_clarque.language.wordlists import patterns


class Purpose(str, Enum):
    WANTS = "wants"
    TELLS = "tells"
    ASKS = "asks"
    CANCELS = "cancels"
    DENIES = "denies"
    SUPPOSES = "supposes"
    RECALLS = "recalls"
    COMPLAINS = "complains"


@dataclass(frozen=True)
class Stretch:
    start: int  # in words
    end: int
    purpose: Purpose = Purpose.TELLS
    forms: tuple[str, ...] = ()  # the classes of data/manner.yml that it has

    @property
    def indices(self) -> range:
        return range(self.start, self.end)


@cache
def _forms() -> dict[str, re.Pattern[str]]:
    return {name: re.compile("|".join(lines), re.IGNORECASE) for name, lines in patterns("manner").items()}


def stretches(message: Aligned, cues: Sequence[Clause]) -> tuple[Stretch, ...]:
    """A cue is of a whole sentence, so its "request" is given to no stretch where another has the form of one."""
    found = [_formed(message, *extent) for extent in _extents(message)]
    owners = [next((cue for cue in cues if message.words[it.start].start < cue.end), None) for it in found]
    worded = {cue for it, cue in zip(found, owners, strict=True) if "request" in it.forms}
    read: list[Stretch] = []
    for it, cue in zip(found, owners, strict=True):
        opening = [word.text for word in message.words[it.start : it.start + 2]]
        listed = read and opening[0] in ("and", "plus") and (any_of(opening, "indefinite") or opening[-1].isdigit())
        purpose = _purpose(message, it, cue, explained=cue in worded)
        # "... and some cupcakes" does what the stretch before it does.
        read.append(replace(it, purpose=read[-1].purpose if listed and purpose is Purpose.TELLS else purpose))
    return tuple(read)


def is_question(found: Sequence[Stretch], said: Sequence[str]) -> bool:
    """It seeks information. "Can I have a pizza?" does not, nor does "is it late? I want a pizza"."""
    asking = [it for it in found if it.purpose is Purpose.ASKS]
    open_ = any("tell me" in it.forms or any_of(said[it.start : it.end], "question_words") for it in asking)
    return open_ or (bool(asking) and not any("request" in it.forms and it not in asking for it in found))


def preamble(found: Sequence[Stretch], said: Sequence[str]) -> int:
    first = next((it.start for it in found if it.purpose is Purpose.ASKS), 0)
    return first if any(not _leads_in(word) or word in words_of("consenting") for word in said[:first]) else 0


def _extents(message: Aligned) -> Iterator[tuple[int, int]]:
    words = message.words
    cuts = {at + 1 for at, word in enumerate(words) if word.text in ",.;!?\n" or set(word.text) == {"-"}}
    for found in _forms()["opening"].finditer(message.text):
        at = covering(words, found.start(), found.start())[0]
        if not any_of((word.text for word in words[max(at - 2, 0) : at]), "question_words", "embedding"):
            cuts.add(at)
    start = 0
    for end in sorted(cuts - {len(words)}):
        if not all(_leads_in(word.text) for word in words[start:end]):
            yield start, end
            start = end
    if start < len(words):
        yield start, len(words)


def _leads_in(word: str) -> bool:
    return word in words_of("lead_ins") or not word[0].isalnum()


def _formed(message: Aligned, start: int, end: int) -> Stretch:
    first = next((at for at in range(start, end) if not _leads_in(message.words[at].text)), start)
    whole, bare = (_respelt(message.typed(at, end)) for at in (start, first))
    forms = (name for name, form in _forms().items() if form.search(bare) or (first > start and form.search(whole)))
    return Stretch(start, end, forms=tuple(name for name in forms if name != "opening"))


def _respelt(text: str) -> str:
    return re.sub(r"[a-z]{4,}", lambda word: corrected(word[0]), text.replace("’", "'")).rstrip(" ,.!?")


def _purpose(message: Aligned, stretch: Stretch, cue: Clause | None, *, explained: bool) -> Purpose:
    said, forms = [word.text for word in message.words[stretch.start : stretch.end]], stretch.forms
    tags = {message.tokens[at].tag_ for at in stretch.indices if at in message.tokens}
    act, requests = cue.act if cue else None, "request" in forms
    if "tell me" in forms or _asks(said, requests=requests, likely=act is Act.QUESTION):
        return Purpose.ASKS
    tests = (
        (Purpose.CANCELS, "cancelling" in forms),
        (Purpose.DENIES, "denial" in forms and (not requests or _denies_the_verb(message, stretch))),
        (Purpose.SUPPOSES, "supposing" in forms and (not requests or "if" in said[:2])),
        (Purpose.WANTS, requests),
        (Purpose.RECALLS, "bygone" in forms or ("VBD" in tags and cue and cue.meant is Meant.PAST)),
        (Purpose.WANTS, "need" in forms or _is_order(message, stretch)),
        (Purpose.COMPLAINS, act is Act.COMPLAINT),
        (Purpose.SUPPOSES, cue and cue.meant in (Meant.SUPPOSED, Meant.DEFERRED) and not explained),
        (Purpose.WANTS, act is Act.REQUEST and not explained),
    )
    return next((purpose for purpose, holds in tests if holds), Purpose.TELLS)


def _asks(said: Sequence[str], *, requests: bool, likely: bool) -> bool:
    first, second, *rest = *dropwhile(_leads_in, said), "", ""
    marked = said[-1] == "?"
    if first in words_of("question_words"):
        suggests = requests and (second in ("about", "if") or (first == "how" and second in ("do", "can")))
        return not suggests and (marked or likely or second in words_of("auxiliaries") or first != "which")
    inverted = first in words_of("auxiliaries") and first != "don't" and bool(second)
    if inverted and (marked or first in words_of("only_asking") or second in words_of("after_inversion")):
        return not requests or (
            first in ("do", "will", "would") and second in words_of("speakers") and "able" not in rest
        )
    opens = (a in words_of("question_words") and b in words_of("auxiliaries") for a, b in pairwise(rest))
    return likely and not requests and any(opens)


def _denies_the_verb(message: Aligned, stretch: Stretch) -> bool:
    """ "Please don't order it" does, and "I want the red, not the blue" does not."""
    tokens = (message.tokens[at] for at in stretch.indices if at in message.tokens)
    said = [word.text.replace("'", "") for word in message.words[stretch.start : stretch.end]]
    return "dont" in said[:4] or any(it.dep_ == "neg" and it.head.pos_ == "VERB" and it.i < it.head.i for it in tokens)


def _is_order(message: Aligned, stretch: Stretch) -> bool:
    tokens = (message.tokens[at] for at in stretch.indices if at in message.tokens)
    roots = (token for token in tokens if token.dep_ == "ROOT" and token.tag_ == "VB")
    return any(not any(child.dep_.startswith("nsubj") for child in root.children) for root in roots)
