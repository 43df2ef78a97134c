"""Each grammar module that has `RULES` has a YAML file of the same name: its corpus. See grammar/rules.py."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from rasa_clarque.files import TextYaml, read_yaml
from rasa_clarque.language import grammar
from rasa_clarque.language.frames import Mood, Role, Status, Tense
from rasa_clarque.language.grammar import repairs
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate

MODULES = [import_module(f"{grammar.__name__}.{module.name}") for module in iter_modules(grammar.__path__)]
RULES = {Path(module.__file__).with_suffix(".yml"): module.RULES for module in MODULES if hasattr(module, "RULES")}
CORPUS = {name: lines for file in RULES if file.exists() for name, lines in read_yaml(file, TextYaml).items()}
NAMES = [rule.name for rules in RULES.values() for rule in rules]


def lines(kind):
    return [(name, *line) for name, entry in CORPUS.items() for line in (entry.get(kind) or {}).items()]


def written(frame):
    def slot(it):
        return it.edge.value + ("" if it.role is Role.ADJUNCT else f"/{it.role.value}")

    marks = [it.value for it in (frame.mood, frame.tense, frame.status)]
    marks = [mark for mark in marks if mark not in (Mood.STATEMENT, Tense.PRESENT, Status.ASSERTED)]
    marks += [flag for flag in ("passive", "negated", "ended", "aside") if getattr(frame, flag)]
    parts = [f"{slot(it)}={f'{it.preposition} {it.told}'.strip()}" for it in frame.values]
    if gap := frame.gap:
        parts.append(f"{slot(gap)}={' '.join(filter(None, [gap.preposition, '?', gap.measure, gap.noun]))}")
    head = ">".join([*(control.verb for control in frame.control), frame.head])
    return " ".join([f"{head}({' | '.join(parts)})", *marks])


def read(sentence):
    """What it yields, and the rules that fired."""
    frames = frames_in(annotate(sentence))
    return "; ".join(map(written, frames)) or "nothing", {name for frame in frames for name in frame.rules}


@pytest.mark.parametrize("file", RULES, ids=lambda file: file.name)
def test_every_rule_has_lines_that_fire_it_and_lines_that_do_not(file):
    corpus = read_yaml(file, TextYaml)
    assert list(corpus) == [rule.name for rule in RULES[file]]
    assert [name for name, entry in corpus.items() if not (entry.get("fires") and entry.get("spares"))] == []


def test_no_two_rules_share_a_name():
    assert len(set(NAMES)) == len(NAMES)


@pytest.mark.parametrize(("rule", "sentence", "expected"), lines("fires"))
def test_a_line_fires_its_rule_and_yields_what_it_says(rule, sentence, expected):
    result, fired = read(sentence)
    assert rule in fired
    assert fired <= set(NAMES)
    assert result == expected


@pytest.mark.parametrize(("rule", "sentence", "expected"), lines("spares"))
def test_a_negative_line_does_not_fire_the_rule(rule, sentence, expected):
    result, fired = read(sentence)
    assert rule not in fired
    assert result == expected


@pytest.mark.parametrize("repair", repairs.RULES, ids=lambda repair: repair.name)
def test_without_a_repair_one_of_its_lines_is_misread(repair, monkeypatch):
    monkeypatch.setattr(repairs, "RULES", [other for other in repairs.RULES if other is not repair])
    assert any(read(sentence)[0] != expected for sentence, expected in CORPUS[repair.name]["fires"].items())
