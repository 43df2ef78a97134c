"""clarque memory"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Optional

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.chat import Config
from rasa_clarque.errors import ClarqueError

if TYPE_CHECKING:
    from rasa_clarque.memory.store.sql import Store

memory = typer.Typer(no_args_is_help=True, help="List, export, import, erase or draw one user's facts.")
app.add_typer(memory, name="memory")

SCRUB_MILLISECONDS = 10_000


def _named(user: str) -> str:
    if not user:
        raise typer.BadParameter("An empty id has no memory.")
    return user


User = Annotated[str, typer.Argument(help="The user's id: under Rasa, the sender id.", callback=_named)]


@memory.command("list")
def list_facts(user: User, config: Config = None) -> None:
    """Print the facts, the oldest first, with when each was told and replaced."""
    from rasa_clarque.memory.facts import in_words

    with _store(user, config) as store:
        for fact in store.oldest_first():
            until = f"  (until {fact.valid_until:%Y-%m-%d %H:%M})" if fact.valid_until else ""
            typer.echo(f"{fact.told_at:%Y-%m-%d %H:%M}  {in_words(fact.frame)}{until}")


@memory.command()
def export(
    user: User,
    file: Annotated[Optional[Path], typer.Argument(help="The default is the standard output.")] = None,  # noqa: UP045
    config: Config = None,
) -> None:
    """Write the facts and their history as JSON Lines."""
    from rasa_clarque.memory.store.archive import exported

    with _store(user, config) as store:
        text = "".join(f"{line}\n" for line in exported(store.oldest_first()))
    try:
        file.write_text(text, encoding="utf-8") if file else typer.echo(text, nl=False)
    except OSError as error:
        raise ClarqueError(f"Cannot write {file}: {error.strerror}.") from error


@memory.command("import")
def import_facts(
    user: User,
    file: Annotated[Path, typer.Argument(help="An export (.jsonl), or sentences in the user's voice (.txt).")],
    config: Config = None,
) -> None:
    """Add facts from a file. Those that are already there are left alone."""
    from rasa_clarque.files import read_text
    from rasa_clarque.memory.store.archive import read_archive, restore

    if file.suffix.lower() == ".txt":
        _import_sentences(user, read_text(file), config)
        return
    facts = read_archive(read_text(file), lambda warning: typer.echo(warning, err=True))
    with _store(user, config, create=True) as store:
        added = restore(store, facts)
    typer.echo(f"Facts read: {len(facts)}. New: {added}.")


@memory.command()
def erase(
    user: User,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    endpoints: Annotated[
        Path | None, typer.Option(help="Delete the conversation from this file's tracker store too.")
    ] = None,
    config: Config = None,
) -> None:
    """Delete all the facts and their history, and with --endpoints the conversation."""
    if not yes:
        typer.confirm(f"Erase every fact of {user}{', and the conversation' * bool(endpoints)}?", abort=True)
    with _store(user, config, scrub=True) as store:
        erased = store.erase()
    if endpoints is None:
        typer.echo(f"Facts erased: {erased}. Rasa's tracker store still holds the conversation; see --endpoints.")
        return
    typer.echo(f"Facts erased: {erased}.")
    try:
        from rasa_clarque.components.trackers import erase_conversation
    except ImportError as error:
        raise ClarqueError("--endpoints needs Rasa. Run this where Rasa is installed.") from error
    typer.echo("The conversation is erased." if erase_conversation(endpoints, user) else "There was no conversation.")


@memory.command()
def draw(user: User, config: Config = None) -> None:
    """Print the graph of the facts that still hold, for Graphviz: | dot -Tsvg > facts.svg"""
    from rasa_clarque.memory.reasoning.graph import FactGraph

    with _store(user, config) as store:
        typer.echo(FactGraph(fact.frame for fact in store.oldest_first() if not fact.valid_until).dot())


def _import_sentences(user: str, text: str, config: Path | None) -> None:
    from rasa_clarque.engine.bot import build_bot
    from rasa_clarque.engine.direct import write_facts
    from rasa_clarque.engine.respond import Envelope
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.language.text.sentences import sentences_in

    bot, sentences = build_bot(load_settings(config)), list(sentences_in(text))
    unread = [line for line, sentence in sentences if not write_facts(bot, Envelope(user, "import"), sentence)]
    for line in unread:
        typer.echo(f"Line {line} states no fact that can be kept.", err=True)
    typer.echo(f"Sentences read: {len(sentences) - len(unread)} of {len(sentences)}.")


@contextmanager
def _store(user: str, config: Path | None, *, create: bool = False, scrub: bool = False) -> Iterator["Store"]:
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.memory.store.database import Database
    from rasa_clarque.memory.store.sql import Store, user_owner

    database = Database(load_settings(config).store, create=create)
    with database.transaction() as connection:
        yield Store(connection, user_owner(user))
    if scrub and not (database.scrub(whatever_the_size=True) or database.resume_scrubbing(SCRUB_MILLISECONDS)):
        raise ClarqueError("The facts are deleted, but the store's files could not be cleared of them. Run this again.")
