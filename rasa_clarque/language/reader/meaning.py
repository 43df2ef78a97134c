"""What a message means, given what the bot has asked: its stance, its clauses, and the use of its values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

import numpy as np

from rasa_clarque.language.reader.network import (
    Chances,
    Half,
    Scores,
    called,
    chance,
    holds,
    likeliest,
    network,
    tokeniser,
)
from rasa_clarque.language.reader.outputs import TOKEN_OUTPUTS, Act, Call, Meant, Repair, Stance, Use
from rasa_clarque.language.reader.tokens import MOST_IN_MESSAGE, Kind, Tokens
from rasa_clarque.language.text.words import Word, sentence_starts, split, words_of

MAY_ERASE = 0.25  # the chance of an order to forget above which a clause is not taken for a telling

_WANTING = (Act.REQUEST, Act.QUESTION, Act.COMPLAINT, Act.RECALL)
_TALKING = (Act.REPLY, Act.CHAT, Act.GREETING, Act.THANKS, Act.GOODBYE)
_WITHHOLDING = (Stance.NO, Stance.WAIT, Stance.TERMS, Stance.UNSURE)


@dataclass(frozen=True)
class Clause:
    start: int  # in characters
    end: int
    act: Act
    meant: Meant = Meant.NOW
    detail: bool = False  # whatever its act, it gives a fact that may be asked for later
    worrying: bool = False  # it may be distress, though perhaps too faintly for an alarm
    may_erase: bool = False  # it may be an order to forget, though perhaps too faintly to act on
    wished: bool = (
        False  # it wants one of an owner's things: "I want a salad" only tells, but for a bot that sells them
    )


@dataclass(frozen=True)
class Mark:
    """Words that the reader takes for a value."""

    start: int  # in characters
    end: int
    use: Use = Use.GIVEN


@dataclass(frozen=True, kw_only=True)
class Meaning:
    stance: Stance = Stance.NONE
    consents: bool = False  # the stance is yes, and the reader is sure enough to act on it
    repair: Repair = Repair.NONE
    clauses: tuple[Clause, ...] = ()
    marks: tuple[Mark, ...] = ()

    def does(self, *acts: Act) -> bool:
        return any(clause.act in acts for clause in self.clauses)

    def clause_at(self, place: int) -> Clause | None:
        return next((it for it in reversed(self.clauses) if it.start <= place), None)

    def use_of(self, start: int, end: int) -> Use:
        """What most of the marked words between two characters are doing. A value is given unless it is read as not."""
        marks = (it for it in self.marks if it.start < end and start < it.end)
        return max(marks, key=lambda it: min(end, it.end) - max(start, it.start), default=Mark(start, end)).use


@lru_cache(maxsize=64)
def meaning_of(text: str, asked: str = "") -> Meaning:
    """`text` is clean. One that is too long for the network is read in windows, so time grows in line with length."""
    words, tokens = split(text), tokeniser().tokens(text)
    if not (words and tokens.ids):
        return Meaning()
    sentences = sentence_starts(words)
    parts = _windows(tokens, [words[at].start for at in sentences])
    windows = [network(Half.MESSAGES).run(Kind.MESSAGE, asked, it) for it in parts]
    firsts = np.minimum(np.searchsorted(tokens.starts, [word.start for word in words]), len(tokens.ids) - 1)
    by_word = {name: np.concatenate([it.tokens[name] for it in windows])[firsts] for name in TOKEN_OUTPUTS}
    stance, consents = _stance(windows)
    repairs = (called(Call.REPAIRS, it.pair["repair"]) for it in reversed(windows))
    return Meaning(
        stance=stance,
        consents=consents,
        repair=Repair(next(filter(None, repairs), Repair.NONE)),
        clauses=tuple(_clauses(words, sentences, by_word)),
        marks=tuple(_marks(words, by_word["use"])),
    )


def _windows(tokens: Tokens, sentences: Sequence[int]) -> Iterator[Tokens]:
    """Each ends where a sentence does, if one ends in it."""
    breaks, start = np.searchsorted(tokens.starts, sentences), 0
    while len(tokens.ids) - start > MOST_IN_MESSAGE:
        inside = breaks[(start + MOST_IN_MESSAGE // 2 < breaks) & (breaks <= start + MOST_IN_MESSAGE)]
        end = int(inside[-1]) if len(inside) else start + MOST_IN_MESSAGE
        yield tokens.cut(start, end)
        start = end
    yield tokens.cut(start, len(tokens.ids))


def _stance(windows: Sequence[Scores]) -> tuple[Stance, bool]:
    """A message of several windows is never consent: one phrase among hundreds of words could be missed."""
    stances = [Stance(likeliest("stance", it.pair["stance"])) for it in windows]
    withheld = [it for it in stances if it in _WITHHOLDING]
    taken = withheld or [it for it in stances if it is not Stance.NONE] or stances
    return taken[-1], len(windows) == 1 and holds(Call.CONSENTS, windows[0].pair["stance"])


def _clauses(words: Sequence[Word], sentences: Sequence[int], by_word: dict[str, Chances]) -> Iterator[Clause]:
    """A clause begins with a sentence, or where the reader finds a new one or an insult: people leave stops out."""
    spoken = [at for at, word in enumerate(words) if word.text[0].isalnum()]
    opening = [at for at in spoken[1:] if likeliest("opens", by_word["opens"][at]) == "yes"]
    abusive = [holds(Call.ABUSES, by_word["act"][at]) for at in spoken]
    insults = [at for at, (before, now) in zip(spoken[1:], pairwise(abusive), strict=True) if now and not before]
    # The "and then" before a request opens it, and is no clause of its own.
    joining = {end for start, end in pairwise(opening) if {it.text for it in words[start:end]} <= words_of("discourse")}
    for start, end in pairwise([*sorted({0, *sentences, *insults, *({*opening} - joining)}), len(words)]):
        act, mood, detail = (by_word[name][start:end].mean(axis=0) for name in ("act", "mood", "detail"))
        yield Clause(
            words[start].start,
            words[end - 1].end,
            _act(act),
            Meant(called(Call.NOT_MEANT, mood) or Meant.NOW),
            detail=likeliest("detail", detail) == "yes",
            worrying=holds(Call.MAY_BE_IN_DANGER, act),
            may_erase=chance(Call.FORGETS, act) >= MAY_ERASE,
        )


def _act(chances: Chances) -> Act:
    """A grave act needs the reader to be sure, and so does a telling, as "Noted" is no reply to a request."""
    calls = (Call.IN_DANGER, Call.FORGETS, Call.ABUSES, Call.WANTS_NOTHING)
    sure = next(filter(None, (called(it, chances) for it in calls)), None)
    return Act(sure or likeliest("act", chances, (*_WANTING, *_TALKING)))


def _marks(words: Sequence[Word], uses: Chances) -> Iterator[Mark]:
    """A run of words that are likelier in a value than not is one value."""
    for is_value, run in groupby(range(len(words)), key=lambda at: uses[at, 0] < uses[at, 1:].sum()):
        if is_value:
            for use, part in groupby(run, key=lambda at: called(Call.NOT_GIVEN, uses[at] / uses[at, 1:].sum())):
                places = list(part)
                yield Mark(words[places[0]].start, words[places[-1]].end, Use(use or Use.GIVEN))
