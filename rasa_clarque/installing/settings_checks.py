"""Checks on what the plugin needs at run time: clarque.yml, the files that it names, the store and the models."""

import os
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.bot import zone_named
from rasa_clarque.engine.ensemble import assemble
from rasa_clarque.engine.responses import check_response
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.events import APOLOGY, RESPONSE_PREFIX
from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import Project
from rasa_clarque.language.downloads import outdated_models, require_grammar, require_sentence_model
from rasa_clarque.memory.store.database import engine_at
from rasa_clarque.memory.texts.formats import read_folder, read_prior
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.warnings import warnings_for
from rasa_clarque.responders.tasks.live import functions

_EXAMPLES = "sqlite:///clarque.db or postgresql://user:password@host/database"
_RASA_SLOTS = ("requested_slot", "session_started_metadata")
_RICH = {"buttons", "image", "custom", "attachment", "quick_replies", "elements"}


def check_store(_: Project) -> Iterator[Problem]:
    """No message repeats the URL, which may hold a password."""
    try:
        url = make_url(load_settings().store)
    except (ArgumentError, ValueError):
        yield Problem(f"The store is not an SQLAlchemy URL. Set `store` to one such as {_EXAMPLES}.")
        return
    if url.get_backend_name() == "sqlite":
        yield from _check_sqlite(url)
        return
    try:
        engine = engine_at(load_settings().store)
    except ClarqueError as error:
        yield Problem(str(error))
        return
    try:
        engine.connect().close()
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        yield Problem(f"The store cannot be reached: {cause.rstrip('.')}. Start the database, or correct `store`.")
    finally:
        engine.dispose()


def _check_sqlite(url: URL) -> Iterator[Problem]:
    """Connecting would create the file, and a check changes nothing."""
    if not url.database or url.database == ":memory:":
        yield Problem("The store is in memory, so a restart forgets every fact. Name a file in `store`.", fatal=False)
        return
    file = Path(url.database)
    if not file.parent.is_dir():
        yield Problem(f"The store's folder {file.parent} does not exist. Create it, or correct `store`.")
    elif file.is_dir() or not all(os.access(path, os.W_OK) for path in (file.parent, file) if path.exists()):
        yield Problem(f"The store {file} cannot be written. Name a file that the action server may write.")


def check_prior(_: Project) -> Iterator[Problem]:
    if (prior := load_settings().prior) and not read_prior(Path(prior)):
        yield Problem(f"The prior {prior} is empty. Write in it what the bot knows, or remove `prior`.", fatal=False)


def check_ontology(_: Project) -> Iterator[Problem]:
    if path := load_settings().ontology:
        functions(ontology := load_ontology(Path(path)))
        yield from (Problem(warning, fatal=False) for warning in warnings_for(ontology))


def check_responders(_: Project) -> Iterator[Problem]:
    if (settings := load_settings()).chats:
        assemble(settings, load_ontology(Path(settings.ontology)) if settings.ontology else None)
    if settings.documents:
        yield from map(Problem, read_folder(Path(settings.documents)).unread)


def check_wording(project: Project) -> Iterator[Problem]:
    for key, texts in load_settings().wording.items():
        try:
            Wording({key: texts})
        except ClarqueError as error:
            yield Problem(f"`wording`: {error}")
    domain = {"responses": {}} if project.without_rasa else project.read_domain()
    for name, variants in domain["responses"].items():
        variants = [variant for variant in variants or [] if isinstance(variant, dict)]
        try:
            check_response(name, variants, [*domain["slots"], *_RASA_SLOTS])
        except ClarqueError as error:
            yield Problem(str(error))
        if name.startswith(RESPONSE_PREFIX) and name != APOLOGY and (lost := _RICH & set().union(*variants)):
            yield Problem(f"The response {name}: only its text is used, and not its `{min(lost)}`.", fatal=False)


def check_timezone(_: Project) -> Iterator[Problem]:
    zone_named(load_settings().timezone)
    yield from ()


def check_spacy(_: Project) -> Iterator[Problem]:
    for name, wanted in outdated_models():
        cause = f"Rasa will refuse the spaCy model {name}, as it is older than {wanted}"
        yield Problem(f"{cause}. Run `clarque setup`.", fatal=False)
    require_grammar()


def check_sentence_model(_: Project) -> Iterator[Problem]:
    require_sentence_model()
    yield from ()
