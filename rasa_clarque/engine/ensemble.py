"""The responders that the owner's settings ask for, by priority."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

from rasa_clarque.engine.ontology_steps import responders_for
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.language.layout import Entry
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.abuse import Abuse
from rasa_clarque.responders.base import Responder
from rasa_clarque.responders.coherence import Coherence
from rasa_clarque.responders.documents import Documents
from rasa_clarque.responders.facts import FactsResponder
from rasa_clarque.responders.links import Links
from rasa_clarque.responders.owners_code import module_at
from rasa_clarque.responders.small_talk import SmallTalkResponder
from rasa_clarque.responders.timed import Timed

PRIORITY = ("abuse", "links", "entities", "tasks", "facts", "documents", "coherence", "small_talk")
CHATTY = ("abuse", "links", "coherence")
OWNERS_SECONDS = 2.0


def assemble(settings: Settings, ontology: Ontology | None) -> tuple[tuple[Responder, ...], list[Entry]]:
    """With the documents' passages. A built-in responder that has nothing to work on is left out."""
    passages = list[Entry]()
    built = [*responders_for(ontology), FactsResponder(), SmallTalkResponder(), Abuse(), Coherence(settings.topics)]
    names = settings.responders or [name for name in PRIORITY if settings.ensemble or name not in CHATTY]
    if ontology and "links" in names:
        built.append(Links(ontology))
    if settings.documents and "documents" in names:
        built.append(documents := Documents(Path(settings.documents)))
        passages += documents.catalogue.entries()
    own, load = {it.name: it for it in built}, cache(module_at)
    chosen = [own.get(name) or _owners(name, load) for name in names if name in own or name not in PRIORITY]
    known = [it.name for it in chosen]
    if twice := [name for name in known if known.count(name) > 1]:
        raise ClarqueError(f"`responders` has two that are named {twice[0]!r}.")
    if unknown := settings.time_limits.keys() - {*known}:
        raise ClarqueError(f"`time_limits` names {min(unknown)!r}, and the responders are {', '.join(known)}.")
    limits = {it.name: OWNERS_SECONDS for it in chosen if it not in built} | settings.time_limits
    return tuple(Timed(it, limits[it.name]) if it.name in limits else it for it in chosen), passages


def _owners(entry: str, load: Callable[[str], ModuleType]) -> Responder:
    file, _, name = entry.rpartition(":")
    if not file.endswith(".py"):
        hint = suggestion(entry, PRIORITY)
        raise ClarqueError(f"There is no responder {entry!r}.{hint} Name your own as in weather.py:Weather.")
    try:
        responder = getattr(load(file), name)()
    except Exception as error:
        raise ClarqueError(f"Cannot load the responder {entry}: {type(error).__name__}: {error}") from error
    if not (isinstance(responder, Responder) and hasattr(responder, "name")):
        raise ClarqueError(f"{entry} must be a subclass of rasa_clarque.Responder, with a `name`.")
    return responder
