"""The lines that stand beside each rule in language/data/values/rules/."""

from datetime import date

import pytest

from rasa_clarque.files import TextYaml, read_yaml
from rasa_clarque.language.text.words import split
from rasa_clarque.language.values.finder import fired, read_values, rules
from rasa_clarque.language.values.patterns import FOLDER
from rasa_clarque.language.values.value_rules import Clock

CLOCK = Clock(date(2031, 3, 12))
RECORDS = {rule["name"]: rule for file in FOLDER.glob("rules/*.yml") for rule in read_yaml(file, TextYaml)["rules"]}
LINES = [
    (rule, line, meaning)
    for rule in rules()
    for meaning, lines in RECORDS[rule.name].get("lines", {}).items()
    for line in lines.split(" | ")
]
NEVER = [(rule, line) for rule in rules() for line in RECORDS[rule.name].get("never", "").split(" | ") if line]


def asked(rule):
    return rule.sense.value if rule.only_if_asked else ""


def written(meaning):
    return (" or ".join(map(str, meaning.readings)) or "none") + (f" {meaning.unit.name}" if meaning.unit else "")


def name(value):
    return getattr(value, "name", value)


@pytest.mark.parametrize(("rule", "line", "meaning"), LINES, ids=name)
def test_a_line_fires_its_rule_and_means_what_it_should(rule, line, meaning):
    found = [(each.name, written(meant)) for each, _, meant in fired(line, CLOCK, asked(rule))]
    assert (rule.name, meaning) in found


@pytest.mark.parametrize(("rule", "line"), NEVER, ids=name)
def test_a_negative_line_gives_no_value_of_that_sense(rule, line):
    assert not [span for span in read_values(line, split(line), CLOCK, asked(rule)) if span.sense is rule.sense]


def test_every_rule_has_its_own_name_and_a_line():
    assert sorted({rule.name for rule, _, _ in LINES}) == sorted(rule.name for rule in rules()) == sorted(RECORDS)
