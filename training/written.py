"""Reads the model-written examples. data/README.md gives their format."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rasa_clarque.language.reader.outputs import OUTPUTS
from rasa_clarque.language.reader.tokens import Kind
from training.examples import Example, Label, Stretch, one_of, throughout

DATA = Path(__file__).with_name("data")
STANCES, REPAIRS, MOODS = (OUTPUTS[name][1:] for name in ("stance", "repair", "mood"))
ACTS, RELATIONS = OUTPUTS["act"], OUTPUTS["revision"]
USES = {None: "given", "no": "refused", "old": "replaced", "by": "relative", "limit": "bound", "aside": "aside"}
_MARK = re.compile(r"\[(?P<tag>[^\]]*)\] *|\{(?:(?P<use>[a-z]+): )?(?P<value>[^{}\[\]]+)\}")


def written() -> list[Example]:
    return [example for path in sorted(DATA.glob("*/*.txt")) for example in examples_in(path)]


def examples_in(path: Path) -> Iterator[Example]:
    read_line, asked = _READERS[path.parent.name], ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("=" if path.parent.name == "acts" else "?"):
            asked = line[1:].strip()
        elif line.strip() and not line.startswith("#"):
            try:
                yield from read_line(asked, cells_of(line), f"{path.parent.name}/{path.stem}")
            except ValueError as error:
                raise ValueError(f"{path}:{number}: {error}") from error


def cells_of(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("|")]


def questions_in(cell: str) -> list[str]:
    return [it.strip() for it in cell.split(" ; ") if it.strip()]


def without_referent(sentence: str) -> str:
    """ "the van: it takes diesel" is how the bot shows the reader what a pronoun stood for."""
    return re.sub(r"^[^:,.!?]{1,30}: ", "", sentence)


def _message(asked: str, cells: list[str], batch: str) -> Iterator[Example]:
    names, marked = cells
    text, stretches = _unmarked(marked)
    yield Example(Kind.MESSAGE, asked, text, _stance_and_repair(names.split()), stretches, batch)


def _stance_and_repair(names: list[str]) -> dict[str, Label]:
    stances, repairs = [it for it in names if it in STANCES], [it for it in names if it in REPAIRS]
    if set(names) - {*stances, *repairs, "-"} or len(stances) > 1 or len(repairs) > 1:
        raise ValueError(f"{names} is not one stance and one repair")
    return {"stance": one_of(*stances or ["none"]), "repair": one_of(*repairs or ["none"])}


def _unmarked(marked: str) -> tuple[str, tuple[Stretch, ...]]:
    text, tags, values, read_to = "", {0: "reply"}, [], 0
    for mark in _MARK.finditer(marked):
        text, read_to = text + marked[read_to : mark.start()], mark.end()
        if mark["tag"] is not None:
            tags[len(text)] = mark["tag"]
        elif mark["use"] in USES:
            values.append(Stretch("use", len(text), len(text) + len(mark["value"]), one_of(USES[mark["use"]])))
            text += mark["value"]
        else:
            raise ValueError(f"{mark['use']!r} is no use of a value")
    text += marked[read_to:]
    if re.search(r"[\[\]{}]", text) or not text.strip():
        raise ValueError("a mark is not closed, or there are no words")
    stretches = [Stretch("use", 0, len(text), one_of("none")), *values]
    for start, end in zip(tags, [*list(tags)[1:], len(text)], strict=True):
        stretches += _clause(tags[start], start, end)
    return text, tuple(stretches)


def _clause(tag: str, start: int, end: int) -> list[Stretch]:
    act, *marks = tag.split() or [""]
    moods = [it for it in marks if it != "detail"]
    if act not in ACTS or len(moods) > 1 or not set(moods) <= set(MOODS):
        raise ValueError(f"[{tag}] is not an act and a mood")
    labels = {"act": act, "mood": moods[0] if moods else "now", "opens": "no"}
    if act not in ("telling", "reply"):
        labels["detail"] = "yes" if "detail" in marks else "no"
    opening = Stretch("opens", start, start + 1, one_of("yes"))
    return [*(Stretch(output, start, end, one_of(label)) for output, label in labels.items()), opening]


def _acts(heading: str, cells: list[str], batch: str) -> Iterator[Example]:
    (text,), names = cells, heading.split()
    labels = {output: one_of(*{*names} & {*OUTPUTS[output]}) for output in ("act", "mood")}
    labels["detail"] = one_of("yes") if "detail" in names else one_of()
    repair = one_of("change") if "change" in names else one_of("none", "person")
    yield Example(Kind.MESSAGE, "", text, {"repair": repair}, throughout(text, **labels), batch)


def _pick(asked: str, cells: list[str], batch: str) -> Iterator[Example]:
    (question, *options), (names, reply) = cells_of(asked), cells
    numbers = [int(it) for it in names.split() if it.lstrip("-").isdigit()]
    if not numbers or max(map(abs, numbers)) > len(options) or len(options) < 2:
        raise ValueError(f"{names!r} does not fit the options {options}")
    for number, option in enumerate(options, 1):
        label = "taken" if number in numbers else "refused" if -number in numbers else "none"
        yield Example(Kind.PICK, option, reply, {"pick": one_of(label)}, batch=batch, group=f"{question} {reply}")
    others = [it for it in names.split() if not it.lstrip("-").isdigit()]
    yield Example(Kind.MESSAGE, question, reply, _stance_and_repair(others), batch=batch)


def _answer(_: str, cells: list[str], batch: str) -> Iterator[Example]:
    sentence, answered, unanswered = cells
    for label, questions in (("yes", answered), ("no", unanswered)):
        for question in questions_in(questions):
            yield Example(Kind.ANSWER, sentence, question, {"answers": one_of(label)}, batch=batch)


def _revision(_: str, cells: list[str], batch: str) -> Iterator[Example]:
    relation, old, new = cells
    if relation not in RELATIONS:
        raise ValueError(f"{relation!r} is no relation")
    yield Example(Kind.REVISION, old, new, {"revision": one_of(relation)}, batch=batch)


_READERS = {"messages": _message, "acts": _acts, "picks": _pick, "answers": _answer, "revisions": _revision}


def main() -> None:
    counts: Counter[str] = Counter()
    for path in sys.argv[1:]:
        for example in examples_in(Path(path)):
            labels = [*example.labels.items(), *((it.output, it.label) for it in example.stretches)]
            counts.update(f"{output} {min(label)}" for output, label in labels)
    print(", ".join(f"{name} {count}" for name, count in sorted(counts.items())))


if __name__ == "__main__":
    main()
