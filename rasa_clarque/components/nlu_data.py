"""A bot's labelled examples, read as Rasa reads them."""

from collections import defaultdict
from pathlib import Path

from rasa.shared.exceptions import RasaException
from rasa.shared.importers.rasa import RasaFileImporter

from rasa_clarque.ambiguity.intent_rules import INTERNAL
from rasa_clarque.errors import ClarqueError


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
