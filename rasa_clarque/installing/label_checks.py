"""The labels that customers would be offered, where they look poor."""

from collections import defaultdict
from collections.abc import Iterator

import yaml

from rasa_clarque.host.button_titles import button_titles
from rasa_clarque.host.events import KEY
from rasa_clarque.installing.config_checks import rules_of
from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import DETECTOR, Project
from rasa_clarque.language.cues.courtesies import courtesies_among
from rasa_clarque.language.generation.intent_labels import COMPARED, Source, labels_for, typical
from rasa_clarque.language.vectors import encoder


def check_labels(project: Project) -> Iterator[Problem]:
    rules, examples = rules_of(project), _plain_examples(project)
    labels = labels_for(examples, rules.labels, button_titles(project.read_domain()["responses"]))
    poor = {
        name: label
        for name, label in labels.items()
        if rules.offers(name) and label.source in (Source.EXAMPLE, Source.CODE)
    }
    polite = courtesies_among({name: encoder().encode(examples[name][:COMPARED]) for name in poor})
    lines = [_suggestion(name, label.text, examples[name]) for name, label in poor.items() if name not in polite]
    if lines:
        advice = f"These intents' names would puzzle a customer. Check each wording, and paste it under {DETECTOR}:"
        yield Problem("\n".join([advice, "    labels:", *lines]), fatal=False)


def _suggestion(name: str, label: str, examples: list[str]) -> str:
    others = [text for text in typical(examples) if text.casefold() != label.casefold()]
    line = yaml.safe_dump({name: label}, allow_unicode=True, width=1000).strip()
    return f"      {line}" + (f"  # or: {others[0]}" if others else "")


def _plain_examples(project: Project) -> dict[str, list[str]]:
    """Those that training makes labels of. They are read without Rasa, which takes many seconds to import."""
    examples: dict[str, list[str]] = defaultdict(list)
    for block in project.read_nlu():
        if isinstance(block, dict) and "intent" in block and KEY not in (block.get("metadata") or ()):
            given = block.get("examples") or ""
            listed = [it.get("text", "") for it in given if isinstance(it, dict)]
            texts = listed or [line.strip().removeprefix("-") for line in str(given).splitlines()]
            examples[str(block["intent"])] += [
                text.strip() for text in map(str, texts) if text.strip() and "[" not in text
            ]
    return examples
