"""The owner's phrases, from clarque.yml and from the host's domain."""

from collections.abc import Mapping, Sequence
from typing import Any

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.settings import Settings
from rasa_clarque.host.events import KEY, RESPONSE_PREFIX

Responses = Mapping[str, Sequence[Mapping[str, Any]]]


def as_responses(phrases: Mapping[str, str | Sequence[str]]) -> dict[str, list[dict[str, Any]]]:
    """Phrases to carry in a model, so that it speaks the same where there is no clarque.yml."""
    listed = {key: [texts] if isinstance(texts, str) else texts for key, texts in phrases.items()}
    return {
        RESPONSE_PREFIX + key: [{"text": text, "metadata": {KEY: "imported"}} for text in texts]
        for key, texts in listed.items()
    }


def wording_for(settings: Settings, responses: Responses, channel: str | None = None) -> Wording:
    """The host's own responses win, then clarque.yml as it is now, then as it was at training."""
    imported: dict[str, list[str]] = {}
    own: dict[str, list[str]] = {}
    for name, variants in responses.items():
        if name.startswith(RESPONSE_PREFIX) and (texts := _texts(variants, channel)):
            source = imported if KEY in (variants[0].get("metadata") or {}) else own
            source[name.removeprefix(RESPONSE_PREFIX)] = texts
    return Wording({**imported, **settings.wording, **own})


def _texts(variants: Sequence[Mapping[str, Any]], channel: str | None) -> list[str]:
    plain = [variant for variant in variants if "text" in variant and not variant.get("condition")]
    chosen = [it for it in plain if it.get("channel") == channel] or [it for it in plain if not it.get("channel")]
    return [variant["text"] for variant in chosen]
