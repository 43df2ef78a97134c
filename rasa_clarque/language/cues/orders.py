"""Orders to memory: to forget one thing, a subject or everything, perhaps with an exception; and to show what it has.

An order is a verb, words that tie it to memory, and a subject, which is whatever is left.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from rasa_clarque.language.lexicon import closed_words, function_words
from rasa_clarque.language.text.spelling import meant_by
from rasa_clarque.language.text.words import Word, expanded, key, keys, split
from rasa_clarque.language.wordlists import composed, word_classes

LONGEST_CLAUSE = 40  # words


@dataclass(frozen=True)
class Subject:
    words: tuple[str, ...]
    own: bool = False  # "my address", and not "the address"
    former: bool = False  # "my old address"

    @property
    def groups(self) -> list[frozenset[str]]:
        """A fact that speaks of it has a word of each."""
        return [frozenset(keys(word)).union(*_related(word), *_related(word, "kinds")) for word in self.words]

    @property
    def is_detail(self) -> bool:
        """An address, a number or the like, which others have too."""
        return self.own and all(map(_related, self.words))

    def allows(self, narrowing: Iterable[str]) -> bool:
        """ "My mobile number" is my number, and "my order number" is not."""
        return word_classes("order_words")["setting off a detail"].union(*self.groups).issuperset(narrowing)


@dataclass(frozen=True)
class Order:
    act: str = ""  # forget_all, forget_last, forget or recall; none where a message only spares something
    about: str = ""  # as typed; with no act, the words before the exception
    subjects: tuple[Subject, ...] = ()
    spared: tuple[Subject, ...] = ()
    plain: bool = False  # it is for memory, even in the middle of a form
    certain: bool = False  # and whatever intent the host sees in it
    for_memory: bool = False  # nothing else could obey its verb


def order_in(text: str, *, likely: bool = False) -> Order:
    """`likely`: the learnt head takes the text for an order, so its parts may stand anywhere."""
    words = _respelt(split(text))
    words, spared, before = _without_exception(words)
    clauses = [it for it in _clauses(words) if len(it) <= LONGEST_CLAUSE]
    orders = [order for at in range(len(clauses)) if (order := _read(text, clauses, at))]
    if not orders and likely and clauses:
        orders = [order] if (order := _guess(text, clauses)) else []
    if not orders:
        return Order(about=text[:before], spared=spared) if spared else Order()
    first = max(orders, key=lambda it: (it.act == "forget", it.act == "forget_all"))
    subjects = dict.fromkeys(subject for it in orders if it.act == first.act for subject in it.subjects)
    return replace(first, subjects=tuple(subjects), spared=spared)


def _read(text: str, clauses: Sequence[Sequence[Word]], at: int) -> Order | None:
    clause = clauses[at]
    said = _joined(clause)
    if _match("forget all", said) and not _has("withheld", said):
        return Order("forget_all", plain=True)
    for name in ("forget", "forget if marked"):
        for found in filter(None, (pattern.fullmatch(said) for pattern in composed("orders", name))):
            if _match("denied verb", found["verb"]) or not _has("withheld", said[: found.start("verb")]):
                earlier = [word for it in clauses[:at] for word in it] + [
                    *clause[: said.count(" ", 0, found.start("verb"))]
                ]
                if order := _forgetting(text, _within(clause, found), found["verb"], earlier, name == "forget"):
                    return order
    if (asked := _match("recall", said)) and not _has("removing", said.partition(" ")[0]):
        rest = _within(clause, asked)
        # "What do you have for lunch?" and "what do you have?" are for the shop.
        tied = _has("marker", _joined(rest)) or _has("weak marker", said) or _has("of memory", said)
        if not asked.groupdict() or (tied and not _subjects(rest)):
            return Order("recall", plain=True, certain=_has("marker", _joined(rest)) or said.endswith(" me"))
        if (named := _last_owned(rest)) and (tied or _has("subject", _joined(rest))):
            return Order("recall", text[named[0].start : named[-1].end])
    return None


def _forgetting(text: str, rest: Sequence[Word], verb: str, earlier: Sequence[Word], bare: bool) -> Order | None:
    """`bare`: the verb is an order by itself."""
    said, subjects = _joined(rest), _subjects(rest)
    for_memory = bool(_match("verb of memory", verb))
    firm = bare and (for_memory or bool(_match("erasing", verb)))
    marked = _has("marker", said) or _has("marker", verb)
    tied = marked or _has("weak marker", said)
    if not subjects or _has("and all", said):
        points = _has("last", said) and not subjects
        named = _last_owned(earlier) if points and (not _has("every", said) or _has("marker", _joined(earlier))) else ()
        if _subjects(named):
            return _forgetting(text, named, "forget" if _has("marker", _joined(earlier)) else verb, (), bare)
        if points and not _has("every", said):
            known = (
                marked
                or _has("of memory", _joined(earlier))
                or (said[-2:] != "it" and (firm or for_memory or _match("taking back", verb)))
            )
            # "Forget it" gives up, and asks nothing of memory.
            return Order("forget_last", plain=marked, certain=marked) if known else None
        if _has("all", said) and (tied or firm or (_has("every", said) and _match("sweeping", verb))):
            return Order("forget_all", plain=tied or firm, certain=marked or for_memory)
        return None
    owned = _has("owned", said)
    detail = all(it.is_detail for it in subjects) and not _match("vague verb", verb)
    personal = detail or (firm and owned) or (tied and not _match("vague verb", verb))
    if not (marked or (for_memory and (bare or owned)) or (personal and not _has("elsewhere", said))):
        return None
    about, openers = _unmarked(rest), word_classes("order_words")["idle"] | word_classes("order_words")["opening"]
    about = about[next((at for at, word in enumerate(about) if word.text not in openers), 0) :]
    typed = text[about[0].start : about[-1].end]
    plain, certain = (
        marked or detail or (for_memory and owned),
        _has("sure marker", said) or (for_memory and (marked or detail)),
    )
    return Order("forget", typed, subjects, plain=plain, certain=certain, for_memory=for_memory)


def _guess(text: str, clauses: Sequence[Sequence[Word]]) -> Order | None:
    """What is not certain is put to the user before anything is erased."""
    words = [word for clause in clauses for word in clause]
    for clause in clauses:
        if found := next(_all("any order", _joined(clause)), None):
            at, after = (found.string.count(" ", 0, end) for end in found.span())
            earlier, rest = words[: words.index(clause[at])], clause[after + 1 :]
            if _has("withheld", _joined(clause[max(at - 3, 0) : at])) or _has("anothers doing", found.string):
                return None
            order = _forgetting(text, rest, "erase", earlier, True)
            if order and order.act != "forget_last":
                return replace(order, certain=False, for_memory=False, plain=order.act == "forget_all")
            if subjects := _subjects(rest) or _subjects(earlier):
                return Order("forget", subjects=subjects)
            return Order("forget_all") if _has("every", _joined(words)) else order
    said = _joined(words)
    if _has("asking", said) and _has("all", said) and not _subjects(_last_owned(words)):
        return Order("recall", plain=_has("marker", said) or _has("weak marker", said))
    return None


def _without_exception(words: list[Word]) -> tuple[list[Word], tuple[Subject, ...], int]:
    """The other words, what the exception spares, and where it begins in the text."""
    said = _joined(words)
    if not (mark := min(_all("sparing", said), key=re.Match.start, default=None)):
        return words, (), 0
    start, after = said.count(" ", 0, mark.start()), said.count(" ", 0, mark.end()) + 1
    ends = (at for at in range(after, len(words)) if _match("after an exception", _joined(words[at : at + 2])))
    end = next(ends, len(words))
    spared = _subjects(words[after:end]) or (Subject(()),)  # Something is spared, though it is not clear what.
    return [*words[:start], Word(",", 0, 0), *words[end:]], spared, words[start].start


def _subjects(words: Sequence[Word]) -> tuple[Subject, ...]:
    idle, former = closed_words() | word_classes("order_words")["idle"], word_classes("order_words")["former"]
    found, own = [], False
    for joins, group in groupby((word.text for word in _unmarked(words)), key=("and", "or", ",").__contains__):
        part = [] if joins else list(group)
        content = tuple(word for word in part if word[0].isalnum() and word not in idle | former)
        own = not function_words("user").isdisjoint(part) or (own and len(part) <= len(content))
        if content or not (function_words("he") | function_words("she")).isdisjoint(part):
            found.append(Subject(content, own, not former.isdisjoint(part)))
    return tuple(found)


def _unmarked(words: Sequence[Word]) -> list[Word]:
    said = _joined(words)
    marks = [found.span() for found in _all("marker", said)]
    hidden = {at for start, end in marks for at in range(said.count(" ", 0, start), said.count(" ", 0, end) + 1)}
    return [word for at, word in enumerate(words) if at not in hidden and word.text != "please"]


def _last_owned(words: Sequence[Word]) -> Sequence[Word]:
    """The "my address" of "I gave you my address, delete it"."""
    idle = word_classes("order_words")["idle"]
    start = next((at for at in reversed(range(len(words))) if words[at].text in ("my", "our")), len(words))
    ends = (at for at in range(start + 1, len(words)) if words[at].text in closed_words() | idle - {"s"})
    return words[start : next(ends, len(words))]


def _clauses(words: Sequence[Word]) -> Iterator[list[Word]]:
    breaks, clause = expanded(word_classes("order_words")["breaks"]) | {"\n"}, list[Word]()
    for word, after in zip(words, [*words[1:], Word("", 0, 0)], strict=False):
        listing = word.text == "," and after.text in ("my", "our") and clause and _is_verb(clause[0].text)
        glued = word.text == "." and word.end == after.start
        opens = word.text == "and" and (after.text in ("i", "please", "then", "dont") or _is_verb(after.text))
        if (word.text in breaks and not (listing or glued)) or opens:
            yield from [clause] if clause else ()
            clause = []
        elif word.text[0].isalnum() or listing:
            clause.append(word)
    yield from [clause] if clause else ()


def _respelt(words: Sequence[Word]) -> list[Word]:
    lists = word_classes("order_words")

    def spelt(word: str) -> list[str]:
        return _spellings().get(word, word).split() if word in _spellings() else meant_by(word, lists["expected"])[:1]

    bare = (replace(word, text=word.text.replace("'", "") or word.text) for word in words)
    return [replace(word, text=text) for word in bare for text in spelt(word.text) or [word.text]]


def _within(clause: Sequence[Word], found: re.Match[str]) -> Sequence[Word]:
    if not (rest := (found.groupdict().get("rest") or "").split()):
        return ()
    start = found.string.count(" ", 0, found.start("rest") + 1)
    return clause[start : start + len(rest)]


def _is_verb(word: str) -> bool:
    return bool(_match("forgetting", word) or _match("removing", word))


def _joined(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _match(name: str, said: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(said) for pattern in composed("orders", name))), None)


def _has(name: str, said: str) -> bool:
    return any(_all(name, said))


def _all(name: str, said: str) -> Iterator[re.Match[str]]:
    return (found for pattern in composed("orders", name) for found in pattern.finditer(said))


def _related(word: str, table: str = "details") -> list[frozenset[str]]:
    entries = (entry.partition("|") for entry in word_classes("order_words")[table])
    return [frozenset(f"{names} {telling}".split()) for names, _, telling in entries if key(word) in names.split()]


@cache
def _spellings() -> dict[str, str]:
    return dict(pair.split(" > ") for pair in word_classes("order_words")["respelt"])
