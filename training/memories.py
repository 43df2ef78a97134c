"""The files of data/answers that hold whole memories, or whole texts, and what only a whole one can teach."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np

from rasa_clarque.language.reader.tokens import Kind
from rasa_clarque.language.vectors import encoder
from training.examples import Example, one_of
from training.written import DATA, cells_of, questions_in, without_referent

OF_A_USER, OF_A_BUSINESS = ("customer", "diary", "friend"), ("firm", "site")
RIVALS = 3


@dataclass(frozen=True)
class Line:
    text: str
    answered: list[str]
    unanswered: list[str]  # by any line of its memory

    @property
    def as_typed(self) -> str:
        return without_referent(self.text)


@dataclass(frozen=True)
class Memory:
    batch: str
    lines: list[Line]

    @property
    def family(self) -> str:
        return self.batch.removeprefix("answers/").partition("-")[0]


def among(examples: list[Example]) -> list[Memory]:
    """Those of the files that the examples came from."""
    families = tuple(f"answers/{family}-" for family in (*OF_A_USER, *OF_A_BUSINESS))
    batches = sorted({it.batch for it in examples if it.batch.startswith(families)})
    return [memory for batch in batches for memory in _memories_in(DATA / f"{batch}.txt")]


def _memories_in(path: Path) -> Iterator[Memory]:
    """A comment ends one, and begins the next."""
    lines = filter(str.strip, path.read_text(encoding="utf-8").splitlines())
    for is_comment, block in groupby(lines, key=lambda it: it.startswith("#")):
        if not is_comment:
            cells = map(cells_of, block)
            yield Memory(
                f"answers/{path.stem}", [Line(it, questions_in(yes), questions_in(no)) for it, yes, no in cells]
            )


def derived(examples: list[Example]) -> list[Example]:
    """Further pairs from the memories that these examples came from."""
    return [it for memory in among(examples) for it in (*_rivals(memory), *_sequels(memory))]


def _rivals(memory: Memory) -> Iterator[Example]:
    """Each question with the other lines that are nearest to it, which the bot too will put to the reader."""
    vectors = encoder().encode([it.text for it in memory.lines])
    for own, line in enumerate(memory.lines):
        for question in (*line.answered, *line.unanswered):
            nearest = [at for at in np.argsort(-(vectors @ encoder().encoding(question).vector)) if at != own]
            for at in nearest[:RIVALS]:
                labels, group = {"answers": one_of("no")}, f"{memory.batch} {question}"
                yield Example(Kind.ANSWER, memory.lines[at].text, question, labels, batch=memory.batch, group=group)


def _sequels(memory: Memory) -> Iterator[Example]:
    """What a customer goes on to tell of the same thing leaves the earlier telling true."""
    for before, after in pairwise(memory.lines if memory.family == "customer" else ()):
        for told in (after.text, after.as_typed):
            labels, group = {"revision": one_of("adds", "repeats")}, f"{memory.batch} {after.text}"
            yield Example(Kind.REVISION, before.text, told, labels, batch=memory.batch, group=group)
