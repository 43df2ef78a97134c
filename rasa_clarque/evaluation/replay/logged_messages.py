"""The customers' messages in whatever an owner has: a table, a JSON log, Rasa's trackers or events, or plain lines."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.evaluation.review.transcripts import by_message, notes_of
from rasa_clarque.evaluation.traffic import read_traffic
from rasa_clarque.host.events import Event
from rasa_clarque.host.payloads import is_payload
from rasa_clarque.sheets import LINES_ABOVE, Row, identifier, table_in, text_or_workbook

_USERS = ("user", "customer", "client", "visitor", "human")
_TEXTS = ("text", "message", "utterance", "sentence", "query")
TEXT_COLUMNS = (*_TEXTS, *(f"{user}_{text}" for user in _USERS for text in (*_TEXTS, "input")))
LESSER_TEXT_COLUMNS = ("message_text", "content", "body", "question")  # used where none of those above is
LABEL_COLUMNS = ("intent", "label")
ROLE_COLUMNS = ("role", "speaker", "direction", "sender_type", "author_type", "is_bot", "from_bot")
NAME_COLUMNS = ("sender", "author", "from", "who", "user", "type", "event", "type_name")  # may hold roles, or not
CUSTOMER_ROLES = (*_USERS, "end_user", "in", "inbound", "incoming")
BOT_ROLES = ("bot", "chatbot", "assistant", "agent", "system", "tool", "out", "outbound", "outgoing")


@dataclass(frozen=True)
class Logged:
    text: str
    intent: str = ""  # the owner's label
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Columns:
    """What the owner has said of a file. The rest is found by its usual names."""

    text: str | None = None
    label: str | None = None
    role: str | None = None
    customer: str | None = None  # the role whose rows count


def read_messages(file: Path, columns: Columns | None = None) -> list[Logged]:
    if file.suffix.lower() in (".yml", ".yaml"):
        found = [Logged(it.text, it.intent, f"{file}:{line}") for line, it in read_traffic(file)]
    else:
        found = list(_messages(file, columns or Columns()))
    if not (found := [it for it in found if _was_typed(it.text)]):
        raise ClarqueError(f"{file} holds no messages.")
    return found


def requests_in(events: Sequence[Event]) -> Iterator[Logged]:
    """A reply to a form or to the plugin's question would mean nothing by itself."""
    in_form = False
    for message, *rest in by_message(events):
        if not in_form and "reading" not in notes_of(message) and _was_typed(text := message.get("text") or ""):
            yield Logged(text)
        for event in rest:
            if event["event"] in ("active_loop", "restart", "session_started"):
                in_form = bool(event.get("name"))


def _was_typed(text: str) -> bool:
    return any(map(str.isalnum, text)) and not text.startswith(("/", "EXTERNAL: ")) and not is_payload(text)


def _messages(file: Path, columns: Columns) -> Iterable[Logged]:
    content, suffix = text_or_workbook(file), file.suffix.lower()
    if isinstance(content, str) and (suffix in (".json", ".jsonl", ".ndjson") or _opens_as_json(content)):
        return _from_json(list(_records(file, content)), file, columns)
    headings = [identifier(columns.text)] if columns.text else [*TEXT_COLUMNS, *LESSER_TEXT_COLUMNS, "type_name"]
    if isinstance(content, str) and suffix not in (".csv", ".tsv") and columns == Columns():
        # Among plain lines, the message "question" is no header.
        above = LINES_ABOVE if "\t" in content else _leading_blanks(content)
        if (table := table_in(content, file, headings, above)) is None:
            return (Logged(line.strip()) for line in content.split("\n"))
    elif (table := table_in(content, file, headings)) is None:
        wanted = repr(columns.text) if columns.text else "`text`. Add a header, or name the column with --text-column"
        raise ClarqueError(f"{file}:1: no row names a column {wanted}.")
    if {"type_name", "data"} <= set(table.columns):  # the events table of an SQL tracker store
        events = [(row.line, _stored_event(row, file)) for row in table.rows]
        return _from_json(events, file, columns)
    return _from_rows(table.rows, table.columns, file, table.line, columns)


def _leading_blanks(text: str) -> int:
    return text.count("\n", 0, len(text) - len(text.lstrip()))


def _opens_as_json(text: str) -> bool:
    return "".join(text[:200].split()).startswith(('{"', "[{"))


def _records(file: Path, text: str) -> Iterator[tuple[int, object]]:
    """Each value of the file with its line. The items of a list count as such values."""
    decoder, at, line = json.JSONDecoder(), 0, 1
    in_list = text.lstrip().startswith("[")
    with _json_faults(file, 1):
        if in_list:
            json.loads(text)  # Below, the list's own brackets and commas are passed over unchecked.
            text = text.replace("[", " ", 1).rstrip().removesuffix("]")
        while at < len(text):
            end = at + 1
            if not (text[at].isspace() or (in_list and text[at] == ",")):
                record, end = decoder.raw_decode(text, at)
                yield line, record
            at, line = end, line + text.count("\n", at, end)


@contextmanager
def _json_faults(file: Path, line: int) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        raise ClarqueError(f"{file}:{line + error.lineno - 1}: this is not valid JSON: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise ClarqueError(f"{file}:{line}: this JSON is nested too deeply, or a number is too long.") from error


def _stored_event(row: Row, file: Path) -> object:
    with _json_faults(file, row.line):
        event = json.loads(row.cells.get("data", ""))
    return {"sender_id": row.cells.get("sender_id"), **event} if isinstance(event, dict) else event


def _from_json(records: Sequence[tuple[int, object]], file: Path, columns: Columns) -> Iterator[Logged]:
    """The intent in one of Rasa's events is the bot's guess, and no label."""
    conversations: dict[str, list[Event]] = {}
    entries: list[tuple[int, object]] = []
    for number, (line, record) in enumerate(records):
        named = record if isinstance(record, dict) else {}
        if isinstance(named.get("events"), list):
            conversations[f"tracker {number}"] = [_event(it, f"{file}:{line}") for it in named["events"]]
        elif _is_event(named) and not columns.text:
            conversations.setdefault(f"sender {named.get('sender_id')}", []).append(_event(named, f"{file}:{line}"))
        else:
            inner = named["messages"] if isinstance(named.get("messages"), list) else [record]
            entries += [(line, it) for it in inner]
    for events in conversations.values():
        yield from requests_in(events)
    if entries:
        yield from _from_entries(entries, file, columns)


def _from_entries(entries: Sequence[tuple[int, object]], file: Path, columns: Columns) -> Iterator[Logged]:
    """Each is a message, or an object whose keys are its columns."""
    first = entries[0][0]
    keys = list(dict.fromkeys(identifier(key) for _, it in entries if isinstance(it, dict) for key in it)) or ["text"]
    text = _text_column(keys, f"{file}:{first}", columns)
    rows = [Row(line, _cells({text: it} if isinstance(it, str) else it)) for line, it in entries]
    if lacking := next((row for row in rows if text not in row.cells), None):
        raise ClarqueError(f"{file}:{lacking.line}: a message needs a `{text}`.")
    return _from_rows(rows, keys, file, first, columns)


def _is_event(record: Mapping[str, object]) -> bool:
    """A log of the owner's own may have an `event` too, with its text under another key."""
    return "event" in record and not (record.keys() - {"text"}) & {*TEXT_COLUMNS, *LESSER_TEXT_COLUMNS}


def _event(record: object, place: str) -> Event:
    if not (isinstance(record, dict) and "event" in record):
        raise ClarqueError(f"{place}: one of this tracker's events has no `event`.")
    parts = {"text": str, "metadata": dict, "parse_data": dict} if record["event"] == "user" else {"metadata": dict}
    if wrong := [key for key, kind in parts.items() if not isinstance(record.get(key) or kind(), kind)]:
        raise ClarqueError(f"{place}: the `{wrong[0]}` of an event is not as Rasa writes it.")
    return record


def _cells(record: object) -> dict[str, str]:
    if not isinstance(record, dict):
        return {}
    # Rasa's own parse results give an intent as {"name": ...}.
    values = {key: it.get("name") if isinstance(it, dict) else it for key, it in record.items()}
    return {identifier(key): "" if it is None else str(it).strip() for key, it in values.items()}


def _from_rows(rows: Sequence[Row], keys: Sequence[str], file: Path, header: int, named: Columns) -> Iterator[Logged]:
    place = f"{file}:{header}"
    text, label = _text_column(keys, place, named), _column(keys, LABEL_COLUMNS, named.label, "--label-column", place)
    rows = [row for row in rows if row.cells.get(text)]
    for row in _customers(rows, keys, file, header, named):
        yield Logged(row.cells[text], row.cells.get(label, ""), f"{file}:{row.line}")


def _text_column(keys: Sequence[str], place: str, named: Columns) -> str:
    for usual in (TEXT_COLUMNS, LESSER_TEXT_COLUMNS):
        if found := _column(keys, usual, named.text, "--text-column", place):
            return found
    raise ClarqueError(f"{place}: a message needs a `text`. If it is under another name, give --text-column.")


def _column(keys: Sequence[str], usual: Sequence[str], named: str | None, flag: str, place: str) -> str:
    """Empty if there is none."""
    if named and identifier(named) not in keys:
        raise ClarqueError(f"{place}: there is no column {named!r}.{suggestion(identifier(named), keys)}")
    found = [identifier(named)] if named else [key for key in keys if key in usual]
    if len(found) > 1:
        raise ClarqueError(f"{place}: there are columns {' and '.join(found)}. Name the right one with {flag}.")
    return "".join(found)


def _customers(rows: Sequence[Row], keys: Sequence[str], file: Path, header: int, named: Columns) -> Iterator[Row]:
    """The rows that the bot, or a member of staff, did not write."""
    values = {key: {identifier(row.cells.get(key, "")) for row in rows} for key in keys}
    telling = [key for key in NAME_COLUMNS if values.get(key, set()) & {*BOT_ROLES}]
    place = f"{file}:{header}"
    column = _column(keys, ROLE_COLUMNS, named.role, "--role-column", place) or next(iter(telling), "")
    if named.customer and not column:
        raise ClarqueError(f"{place}: --customer needs a column of roles. Name it with --role-column.")
    for row in rows:
        role = identifier(row.cells.get(column, ""))
        if named.customer:
            counts = role == identifier(named.customer)
        elif not column or role in (*CUSTOMER_ROLES, *BOT_ROLES):
            counts = role not in BOT_ROLES
        elif column in telling and not values[column] & {*CUSTOMER_ROLES}:
            counts = True  # The column names each customer, and calls the bot "bot".
        else:
            raise ClarqueError(
                f"{file}:{row.line}: is the {column} {row.cells.get(column, '')!r} a customer? "
                "Give the customers' value with --customer."
            )
        if counts:
            yield row
