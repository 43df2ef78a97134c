"""Card numbers, passwords, codes, keys and national identity numbers, which must not be kept.

A secret is evident from its shape, or is something that could be one in a message that names one.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, takewhile

from rapidfuzz.distance import OSA

from rasa_clarque.language.lexicon import closed_words, readings, verb_forms
from rasa_clarque.language.text.spelling import corrected, is_known
from rasa_clarque.language.wordlists import composed, patterns, word_classes

Extent = tuple[int, int]

MASK = "••••"  # what stands in a secret's place
REACH = 90  # characters between a name and its secret
CARD_DIGITS = range(13, 20)
IDENTITY_DIGITS = 4  # Even the last four are used as proof.
PHRASE_WORDS = 3
_DIGITS = re.compile(r"(?<![\w+])\d+(?:[ .\n-]{1,3}\d+)*")
_PART = re.compile(r".+?(?:[,;.!?]+(?:\s+|$)|\n|$)", re.DOTALL)
_SENTENCE = re.compile(r".+?(?:[.!?]+(?:\s+|$)|\n|$)", re.DOTALL)
_LONG_WORD = re.compile(r"[A-Za-z]{6,14}")


def holds_secret(text: str) -> bool:
    """Or did, before it was masked."""
    return MASK in text or any(secrets(text))


def secrets(text: str) -> list[Extent]:
    """Where each stands, in characters."""
    evident = (it.span(1) for it in _all("evident", text) if it[1] != MASK)
    found: list[Extent] = []
    for start, end in sorted({*_cards(text), *evident, *_identities(text), *_named(text)}):
        if found and start <= found[-1][1]:
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return found


def masked(text: str) -> str:
    """A code that is said twice goes both times."""
    extents = secrets(text)
    codes = {re.escape(text[start:end]) for start, end in extents if re.search(r"\d", text[start:end])}
    text = _with_masks(text, extents)
    return re.sub(rf"(?<![\w$£€])(?:{'|'.join(codes)})(?!\w)", MASK, text) if codes else text


def masked_again(text: str, *, words_too: bool) -> str:
    """For a message that amends a secret, and so need not name it."""
    shaped = sorted(it.span(1) for it in _all("shaped", text) if not _follows("leading", text, it.start(1)))
    last_word = re.search(r"(\w+)\W*$", text)
    if not shaped and words_too and last_word and _gives_away([last_word[1].lower()]):
        return _with_masks(text, [last_word.span(1)])
    return _with_masks(text, shaped)


def beside_secrets(text: str) -> str:
    """A masked text without the parts that do nothing but give a secret: the "yes" of "yes, my PIN is ••••"."""
    rest = "".join(part for part in _PART.findall(text) if not _only_gives_a_secret(part))
    return rest.strip(" ,;\n") if any(map(str.isalnum, rest)) or not rest.isascii() else ""


def unmasked_sentences(text: str) -> str:
    return "".join(it for it in _SENTENCE.findall(text) if MASK not in it).strip()


def _only_gives_a_secret(part: str) -> bool:
    return MASK in part and not any(map(str.isalnum, _removed(_respelt(part)[0], "giving", "card")))


def _removed(text: str, *names: str) -> str:
    for pattern in (_names(), *(it for name in ("identity", *names) for it in composed("values/secrets", name))):
        text = pattern.sub(" ", text)
    return text


def _with_masks(text: str, extents: Sequence[Extent]) -> str:
    pieces, done = [], 0
    for start, end in extents:
        pieces += [text[done:start], MASK] if start >= done else []
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _identities(text: str) -> Iterator[Extent]:
    """One that is not named is known by its form, unless it is said to be something else."""
    yield from (it.span(1) for it in _all("named identity", text) if sum(map(str.isdigit, it[1])) >= IDENTITY_DIGITS)
    yield from (it.span() for it in _all("identity form", text) if not _follows("labelled", text, it.start()))


def _named(text: str) -> Iterator[Extent]:
    respelt, slips = _respelt(text)
    names = [it.span() for it in _names().finditer(respelt)]

    def as_typed(start: int, end: int) -> Extent:
        return start - sum(by for at, by in slips if at < start), end - sum(by for at, by in slips if at < end)

    for found in _all("shaped", respelt) if names else ():
        start, end = found.span(1)
        near = [name for name in names if name[0] - REACH < end and start < name[1] + REACH]
        follows = any(0 <= start - name[1] <= len(" is: ") for name in near)
        if near and (follows or not _follows("leading", respelt, start)):
            yield as_typed(start, end)
    for found in _all("told", respelt) if names else ():
        if not found[1].startswith(MASK) and _gives_away(found[1].lower().split()):
            yield as_typed(found.start(1), found.start(1) + _phrase_length(found[1]))


def _phrase_length(told: str) -> int:
    """A password may be several words. It runs to its closing quote, or else to a small word or a sentence's end."""
    if quoted := re.match(r"""(["']).+?\1(?!\w)""", told):
        return quoted.end()
    first, *later = re.finditer(r"\S+", _SENTENCE.findall(told)[0])
    if not first[0].isalpha():  # "hunter2" is all of it
        return len(first[0].rstrip("."))
    words = [first, *takewhile(lambda it: not _is_small(it[0].lower().strip(".!?")), later)]
    return len(told[: words[-1].end()].rstrip("."))


def _respelt(text: str) -> tuple[str, list[tuple[int, int]]]:
    """With "pasword" mended; and where each mended word ends, with the letters that it gained."""
    slips: list[tuple[int, int]] = []

    def mended(found: re.Match[str]) -> str:
        word = found[0].lower()
        near = (it for it in patterns("values/secrets")["misspelt"] if OSA.distance(word, it, score_cutoff=2) <= 2)
        if (meant := next(near, word)) == word or word[0] != meant[0] or is_known(word):
            return found[0]
        slips.append((found.start() + sum(by for _, by in slips), len(meant) - len(word)))
        return meant

    return _LONG_WORD.sub(mended, text), slips


def _gives_away(words: list[str]) -> bool:
    """ "My password is wrong", "is not working" and "keeps failing" give nothing away."""
    if words and words[0][0] in "\"'" and len(words[0]) > 2:
        return True
    bare = [word.strip(".!?'\"") for word in words[:PHRASE_WORDS]]
    if not bare or not bare[0] or _is_small(bare[0]):
        return False
    if len(bare) == PHRASE_WORDS and not any(_is_small(word) or _is_state(word) for word in bare[1:]):
        return True
    return not _is_state(bare[0])


def _is_small(word: str) -> bool:
    stem = word.removesuffix("n't").removesuffix("nt").partition("'")[0]
    return not closed_words().isdisjoint((word, stem, stem + "n", corrected(word))) or word == "wont"


def _is_state(word: str) -> bool:
    word = corrected(word)
    inflected = not verb_forms(word).isdisjoint(("VBN", "VBG", "VBD")) or readings(word).keys() == {"ADV"}
    return inflected or word in word_classes("secrets")["states"]


def _cards(text: str) -> Iterator[Extent]:
    """An expiry or a code may run on from the number. One with a wrong digit is still most of a card."""
    runs = [run for run in _DIGITS.finditer(text) if len(run[0]) >= CARD_DIGITS[0]]
    beside, named = (bool(runs) and any(_all(it, text)) for it in ("beside a card", "card"))
    for run in runs:
        groups = re.findall(r"\d+", run[0])
        if _follows("labelled", text, run.start()) and not beside:
            continue
        numbers = (it for first in range(min(len(groups), 3)) for it in accumulate(groups[first : first + 19]))
        sized = (number for number in numbers if len(number) in CARD_DIGITS)
        if any(_is_card(it) or ((beside or named) and len(it) in (15, 16) and it[0] in "23456") for it in sized):
            yield run.span()


def _is_card(number: str) -> bool:
    digits = [int(digit) for digit in number]
    checks = (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0
    return checks and 2 <= digits[0] <= 6


def _follows(name: str, text: str, start: int) -> bool:
    return any(_all(name, text[max(start - 40, 0) : start]))


def _all(name: str, text: str) -> Iterator[re.Match[str]]:
    return (found for pattern in composed("values/secrets", name) for found in pattern.finditer(text))


@cache
def _names() -> re.Pattern[str]:
    lines = (pattern.pattern for name in ("worded", "coded") for pattern in composed("values/secrets", name))
    return re.compile(rf"(?<![a-z])(?:{'|'.join(lines)})(?![a-z])", re.IGNORECASE)
