"""A bot's labelled examples, read as Rasa reads them."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from rasa.shared.exceptions import RasaException
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message

from rasa_clarque.ambiguity.intent_rules import INTERNAL, TRAFFIC
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.events import KEY

TITLE = "clarque_title"  # The importer notes it on an example, as NLU components are trained without the domain.


def examples_in(place: Path) -> dict[str, list[str]]:
    """By intent. Each response of a retrieval intent counts as one, such as `faq/opening_hours`."""
    try:
        data = RasaFileImporter(training_data_paths=[str(place)]).get_nlu_data()
    except (RasaException, ValueError) as error:
        raise ClarqueError(f"Rasa cannot read {place}: {error}") from error
    examples = defaultdict(list)
    for message in data.intent_examples:
        if message.get("text") and message.get("intent") not in INTERNAL:
            examples[message.get_full_intent()].append(message.get("text"))
    return dict(examples)


def is_traffic(example: Message) -> bool:
    """The mark may be on the intent's block or on the one example."""
    marks = (example.get("metadata") or {}).values()
    return any(isinstance(mark, dict) and mark.get(KEY) == TRAFFIC for mark in marks)


def label_examples(examples: Iterable[Message]) -> dict[str, list[str]]:
    """Those that could be offered to anybody: not "Send 20 to Lisa", and nothing that a customer wrote."""
    plain: dict[str, list[str]] = defaultdict(list)
    for it in examples:
        marked = any(isinstance(mark, dict) and KEY in mark for mark in (it.get("metadata") or {}).values())
        plain[it.get_full_intent()] += [] if it.get("entities") or marked else [it.get("text")]
    return dict(plain)


def titles_on(examples: Iterable[Message]) -> dict[str, str]:
    return {it.get_full_intent(): it.get(TITLE) for it in examples if it.get(TITLE)}
