"""clarque memory"""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Optional

import typer

from rasa_clarque.cli import app
from rasa_clarque.cli.chat_command import Config
from rasa_clarque.cli.review_command import require_rasa
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text, write_private

if TYPE_CHECKING:
    from rasa_clarque.memory.store.database import Database
    from rasa_clarque.memory.store.sql import Store

memory = typer.Typer(no_args_is_help=True, help="List, export, import, erase, move or draw one user's facts.")
app.add_typer(memory, name="memory")

SCRUB_MILLISECONDS = 10_000


def _named(user: str) -> str:
    if not user:
        raise typer.BadParameter("An empty id has no memory.")
    return user


User = Annotated[str, typer.Argument(help="The user's id: under Rasa, the sender id.", callback=_named)]
Channel = Annotated[str | None, typer.Option(help="The user's connector, such as telegram, if several have the id.")]


@memory.command("list")
def list_facts(user: User, channel: Channel = None, config: Config = None) -> None:
    """Print the facts, the oldest first, with when each was told and replaced."""
    from rasa_clarque.memory.stored_facts import in_words

    with _store(user, channel, config) as store:
        for fact in store.oldest_first():
            until = f"  (until {fact.valid_until:%Y-%m-%d %H:%M})" if fact.valid_until else ""
            typer.echo(f"{fact.told_at:%Y-%m-%d %H:%M}  {in_words(fact.frame)}{until}")


@memory.command()
def export(
    user: User,
    file: Annotated[Optional[Path], typer.Argument(help="The default is the standard output.")] = None,  # noqa: UP045
    conversation: Annotated[Path | None, typer.Option(help="Write the user's events in Rasa here too.")] = None,
    endpoints: Annotated[Path, typer.Option(help="The file that names the tracker store.")] = Path("endpoints.yml"),
    channel: Channel = None,
    config: Config = None,
) -> None:
    """Write the facts and their history as JSON Lines."""
    from rasa_clarque.memory.store.archive import exported

    with _store(user, channel, config) as store:
        text = "".join(f"{line}\n" for line in exported(store.oldest_first()))
    if conversation:
        write_private(conversation, _conversation(user, channel, endpoints))
    write_private(file, text) if file else typer.echo(text, nl=False)


@memory.command("import")
def import_facts(
    user: User,
    file: Annotated[Path, typer.Argument(help="An export (.jsonl), or sentences in the user's voice (.txt).")],
    channel: Channel = None,
    config: Config = None,
) -> None:
    """Add facts from a file. Those that are already there are left alone."""
    from rasa_clarque.memory.store.archive import read_archive, restore

    if file.suffix.lower() == ".txt":
        _import_sentences(user, read_text(file), channel, config)
        return
    facts = read_archive(read_text(file), lambda warning: typer.echo(warning, err=True))
    with _store(user, channel, config, create=True) as store:
        added = restore(store, facts)
    typer.echo(f"Facts read: {len(facts)}. New: {added}.")


@memory.command()
def erase(
    user: User,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    endpoints: Annotated[
        Path | None, typer.Option(help="Delete the conversation from this file's tracker store too.")
    ] = None,
    stopped: Annotated[bool, typer.Option("--stopped", help="The bot is not running, so wait for no turn.")] = False,
    channel: Channel = None,
    config: Config = None,
) -> None:
    """Delete all the facts and their history, and with --endpoints the conversation."""
    from rasa_clarque.memory.store.sql import Store, user_owner

    if not yes:
        typer.confirm(f"Erase every fact of {user}{', and the conversation' * bool(endpoints)}?", abort=True)
    database, counts = _database(config), list[int]()

    def erase_facts() -> None:
        owner = user_owner(user, _platform(database, user, channel, config))
        with database.turn(owner) as connection:
            counts.append(Store(connection, owner).erase())
        if not (database.scrub(whatever_the_size=True) or database.resume_scrubbing(SCRUB_MILLISECONDS)):
            raise ClarqueError("The facts are deleted, but the store's files still hold them. Run this again.")

    if endpoints is None:
        erase_facts()
        typer.echo(f"Facts erased: {sum(counts)}. Rasa's tracker store still holds the conversation; see --endpoints.")
        return
    require_rasa()
    from rasa_clarque.components.trackers import erase_conversation

    try:
        found = erase_conversation(endpoints, user, erase_facts, stopped=stopped, report=typer.echo)
    finally:
        typer.echo(f"Facts erased: {sum(counts)}.")
    typer.echo("The conversation is erased." if found else "There was no conversation.")


@memory.command()
def move(
    source: Annotated[str, typer.Argument(help="The connector under which the facts are filed, such as telegram.")],
    target: Annotated[str, typer.Argument(help="The connector whose users they are, such as rest.")],
    user: Annotated[str, typer.Option(help="Move only this sender's.")] = "",
    config: Config = None,
) -> None:
    """Give each user's facts to the same sender id on another connector."""
    from rasa_clarque.memory.audiences import platform_named
    from rasa_clarque.memory.store.owners import move_users

    with _database(config).transaction() as connection:
        moved = move_users(connection, platform_named(source), platform_named(target), user)
    typer.echo(f"Users moved: {moved}.")


@memory.command()
def draw(user: User, channel: Channel = None, config: Config = None) -> None:
    """Print the graph of the facts that still hold, for Graphviz: | dot -Tsvg > facts.svg"""
    from rasa_clarque.memory.reasoning.graph import FactGraph

    with _store(user, channel, config) as store:
        typer.echo(
            FactGraph(fact.frame for fact in store.oldest_first() if fact.frame.head and not fact.valid_until).dot()
        )


def _import_sentences(user: str, text: str, channel: str | None, config: Path | None) -> None:
    from rasa_clarque.engine.bot import build_bot
    from rasa_clarque.engine.direct import write_facts
    from rasa_clarque.engine.respond import Envelope
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.language.text.sentences import sentences_in
    from rasa_clarque.memory.audiences import private_on

    bot, sentences = build_bot(load_settings(config)), list(sentences_in(text))
    envelope = Envelope(user, "import", private_on(_platform(bot.library.database, user, channel, config)))
    unread = [line for line, sentence in sentences if not write_facts(bot, envelope, sentence)]
    for line in unread:
        typer.echo(f"Line {line} states no fact that can be kept.", err=True)
    typer.echo(f"Sentences read: {len(sentences) - len(unread)} of {len(sentences)}.")


def _conversation(user: str, channel: str | None, endpoints: Path) -> str:
    require_rasa()
    from rasa_clarque.components.trackers import logged_events
    from rasa_clarque.host.channels import events_on
    from rasa_clarque.memory.audiences import platform_named

    events = dict(logged_events(endpoints, [user])).get(user, [])
    platforms = {platform_named(it.get("input_channel") or "") for it in events if it["event"] == "user"}
    theirs = events_on(_the_one(user, platforms) if channel is None else platform_named(channel), user, events)
    return "".join(f"{json.dumps(event, ensure_ascii=False)}\n" for event in theirs)


@contextmanager
def _store(user: str, channel: str | None, config: Path | None, *, create: bool = False) -> Iterator["Store"]:
    from rasa_clarque.memory.store.sql import Store, user_owner

    database = _database(config, create=create)
    owner = user_owner(user, _platform(database, user, channel, config))
    with database.transaction() as connection:
        yield Store(connection, owner)


def _database(config: Path | None, *, create: bool = False) -> "Database":
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.memory.store.database import Database

    return Database(load_settings(config).store, create=create)


def _platform(database: "Database", user: str, channel: str | None, config: Path | None) -> str:
    from rasa_clarque.engine.settings import load_settings
    from rasa_clarque.memory.audiences import platform_named
    from rasa_clarque.memory.store.owners import platforms_of

    if channel is not None:
        return platform_named(load_settings(config).same_users.get(channel, channel))
    with database.transaction() as connection:
        return _the_one(user, platforms_of(connection, user))


def _the_one(user: str, platforms: Collection[str]) -> str:
    if len(platforms) > 1:
        names = ", ".join(sorted(it or "rest" for it in platforms))
        raise ClarqueError(f"Several connectors have a user {user}: {names}. Name one with --channel.")
    return next(iter(platforms), "")
