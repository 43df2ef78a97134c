"""The owner's phrases, from clarque.yml and from the host's domain."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rasa_clarque.dialogue.wording import Wording, default_phrases, slots_named
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.events import KEY, RESPONSE_PREFIX

Variant = Mapping[str, Any]
Responses = Mapping[str, Sequence[Variant]]


def as_responses(phrases: Mapping[str, str | Sequence[str]]) -> dict[str, list[dict[str, Any]]]:
    """Phrases to carry in a model, so that it speaks the same where there is no clarque.yml."""
    listed = {key: [texts] if isinstance(texts, str) else texts for key, texts in phrases.items()}
    return {
        RESPONSE_PREFIX + key: [{"text": text, "metadata": {KEY: "imported"}} for text in texts]
        for key, texts in listed.items()
    }


def is_imported(variant: Variant) -> bool:
    return KEY in (variant.get("metadata") or {})


def check_response(name: str, variants: Sequence[Variant], slots: Iterable[str]) -> None:
    """Every variant, whatever its channel and its condition."""
    if name.startswith(RESPONSE_PREFIX) and (texts := [it["text"] for it in variants if "text" in it]):
        try:
            Wording({name.removeprefix(RESPONSE_PREFIX): texts}, dict.fromkeys(slots))
        except ClarqueError as error:
            raise ClarqueError(f"The response {name}: {error}") from error


def wording_for(
    settings: Settings, responses: Responses, channel: str | None = None, slots: Mapping[str, Any] | None = None
) -> Wording:
    """The host's own responses win, then clarque.yml as it is now, then as it was at training."""
    imported: dict[str, list[str]] = {}
    own: dict[str, list[str]] = {}
    for name, variants in responses.items():
        if name.startswith(RESPONSE_PREFIX) and (key := name.removeprefix(RESPONSE_PREFIX)) in default_phrases():
            for source, ours in ((imported, True), (own, False)):
                if texts := _texts(key, [it for it in variants if is_imported(it) is ours], channel, slots or {}):
                    source[key] = texts
    return Wording({**imported, **settings.wording, **own}, slots)


def _texts(key: str, variants: Sequence[Variant], channel: str | None, slots: Mapping[str, Any]) -> list[str]:
    """Chosen as Rasa chooses: the channel counts before a condition. But no variant says "None" for an empty slot."""
    ranked: dict[tuple[bool, bool], list[str]] = {}
    for it in (it for it in variants if it.get("text") and (it.get("channel") or channel) == channel):
        conditions = it.get("condition") or ()
        holds = all(_folded(slots.get(each["name"])) == _folded(each["value"]) for each in conditions)
        if holds and all(slots.get(name) is not None for name in slots_named(key, it["text"], slots)):
            ranked.setdefault((bool(it.get("channel")), bool(conditions)), []).append(it["text"])
    return ranked[max(ranked)] if ranked else []


def _folded(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value
