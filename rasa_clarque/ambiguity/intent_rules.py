"""What the owner of a bot says about its intents."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

import msgspec

from rasa_clarque.ambiguity.costs import STRAY_TOLERANCE, TOLERANCE
from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.errors import ClarqueError

FALLBACK, OUT_OF_SCOPE = "nlu_fallback", "out_of_scope"
TRAFFIC = "traffic"  # in an example's metadata
INTERNAL = frozenset({FALLBACK, OUT_OF_SCOPE, "restart", "back", "session_start"})
# These mean something only as a reply, so "Did you mean inform?" helps nobody.
ANSWERS = frozenset({"affirm", "confirm", "yes", "deny", "no", "maybe"})
DIALOGUE_ONLY = ANSWERS | {"inform", "enter_data"}


def words(text: str) -> tuple[str, ...]:
    """Case, punctuation and spacing do not make a message a different one."""
    kept = (each if each.isalnum() or each == "_" else " " for each in text.casefold() if each not in "'’")
    return tuple("".join(kept).split() or text.split())


def family(intent: str) -> str:
    """The intent as Rasa's policies know it: `faq`, for the response `faq/hours`."""
    return intent.partition("/")[0]


def among(intent: str, named: frozenset[str]) -> bool:
    """What the owner says of a retrieval intent holds for each of its responses."""
    return intent in named or family(intent) in named


def is_out_of_scope(intent: str) -> bool:
    return "".join(filter(str.isalpha, family(intent).casefold())) in ("outofscope", "oos")


@dataclass(frozen=True)
class IntentRules:
    tolerance: float = TOLERANCE
    out_of_scope_tolerance: float = STRAY_TOLERANCE
    labels: dict[str, str] = field(default_factory=dict)
    exclude: frozenset[str] = frozenset()
    ambiguous: dict[str, tuple[str, ...]] = field(default_factory=dict)
    always_confirm: frozenset[str] = frozenset()
    harmless: frozenset[str] = frozenset()
    memory_intents: frozenset[str] = frozenset()

    def offers(self, intent: str) -> bool:
        """A dialogue-only intent is offered once the owner gives it a label, or wants it confirmed."""
        if is_out_of_scope(intent) or any(among(intent, it) for it in (INTERNAL, self.exclude, self.memory_intents)):
            return False
        return intent not in DIALOGUE_ONLY or self.wants_offered(intent)

    def wants_offered(self, intent: str) -> bool:
        return intent in self.labels or among(intent, self.always_confirm)

    def is_answer(self, intent: str) -> bool:
        return intent in ANSWERS and intent not in self.exclude

    def readings(self, text: str) -> tuple[str, ...]:
        """The intents of a phrase that is declared ambiguous."""
        said = words(text)
        return next((intents for phrase, intents in self.ambiguous.items() if words(phrase) == said), ())


def read_rules(config: Mapping[str, Any]) -> IntentRules:
    """A key left empty in YAML keeps its default."""
    keys = [key.name for key in fields(IntentRules)]
    if unknown := [key for key in config if key not in keys]:
        raise ClarqueError(f"AmbiguityDetector has no key `{unknown[0]}`. Its keys are {', '.join(keys)}.")
    try:
        rules = msgspec.convert({key: value for key, value in config.items() if value is not None}, IntentRules)
    except msgspec.ValidationError as error:
        raise ClarqueError(f"AmbiguityDetector is misconfigured: {str(error).replace('$.', '')}.") from error
    if fault := _fault(rules):
        raise ClarqueError(f"AmbiguityDetector is misconfigured: {fault}.")
    return rules


def _fault(rules: IntentRules) -> str | None:
    for key in ("tolerance", "out_of_scope_tolerance"):
        if not 0 <= (share := getattr(rules, key)) < 1:
            return f"`{key}` is a share, at least 0 and below 1 (0.02 is 2%), not {share}"
    labelled: dict[tuple[str, ...], str] = {}
    for intent, label in rules.labels.items():
        if not label.strip():
            return f"`labels` gives {intent} an empty label"
        if (first := labelled.setdefault(words(label), intent)) != intent:
            return f"`labels` gives {first} and {intent} the same label, so a user could not choose between them"
    for phrase, intents in rules.ambiguous.items():
        if not 2 <= len(set(intents)) <= MOST_OPTIONS:
            return f"`ambiguous` must give {phrase!r} two to {MOST_OPTIONS} different intents"
        if hidden := [intent for intent in intents if not rules.offers(intent)]:
            return f"`ambiguous` gives {phrase!r} the intent {hidden[0]}, which is never offered"
    for intent in sorted(rules.always_confirm):
        if intent in rules.harmless:
            return f"{intent} is in both `always_confirm` and `harmless`"
        if not rules.offers(intent):
            return f"`always_confirm` has the intent {intent}, which is never offered"
    return None
