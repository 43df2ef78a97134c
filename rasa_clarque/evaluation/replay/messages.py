"""An owner's messages, from a spreadsheet, a log or a tracker store."""

import codecs
import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.review.transcripts import by_message, notes_of
from rasa_clarque.files import read_bytes
from rasa_clarque.host.events import Event
from rasa_clarque.host.payloads import is_payload

TEXT_KEYS, INTENT_KEYS = ("text", "message", "utterance", "sentence", "query"), ("intent", "label")
MOST_BYTES = 100 * 10**6
_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Logged:
    text: str
    intent: str = ""  # the owner's label


def read_messages(file: Path) -> list[Logged]:
    """The content decides the format, as an export's name says little."""
    text = _decoded(read_bytes(file, MOST_BYTES))
    if "\0" in text:
        raise ClarqueError(f"{file} is not text. Export it as CSV, JSON Lines or one message to a line.")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    first = next((line.strip() for line in lines if line.strip()), "")
    if file.suffix.lower() in (".json", ".jsonl", ".ndjson") or first.startswith(('{"', "[{")):
        found = [_logged(record, f"{file}:{place}") for place, record in _json_records(file, lines)]
    elif (rows := _table(file, lines)) is not None:
        found = [_logged(row, str(file)) for row in rows]
    else:
        found = [Logged(line.strip()) for line in lines]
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


def _decoded(data: bytes) -> str:
    """Excel writes UTF-16 or the Windows code page as often as UTF-8."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _json_records(file: Path, lines: Sequence[str]) -> Iterator[tuple[int, object]]:
    whole = "\n".join(lines)
    is_list = whole.lstrip().startswith("[")
    for number, line in enumerate([whole] if is_list else lines, 1):
        try:
            records = json.loads(line) if line.strip() else ""
        except json.JSONDecodeError as error:
            raise ClarqueError(f"{file}:{number + error.lineno - 1}: this is not valid JSON: {error.msg}.") from error
        yield from enumerate(records, 1) if is_list else [(number, records)]


def _table(file: Path, lines: list[str]) -> Iterable[Mapping[str, str]] | None:
    """None: the file is one message to a line."""
    lines = lines[next((at for at, it in enumerate(lines) if it.strip() and not it.startswith("sep=")), 0) :]
    csv.field_size_limit(MOST_BYTES)
    for delimiter in sorted(_DELIMITERS, key=lambda it: -lines[0].count(it)):
        rows = csv.DictReader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
        if any(name.strip().casefold() in TEXT_KEYS for name in rows.fieldnames or ()):
            return rows
    if file.suffix.lower() in (".csv", ".tsv"):
        raise ClarqueError(f"{file}: the first row must name the columns, and one must be `text`.")
    return None


def _logged(record: object, place: str) -> Logged:
    if isinstance(record, str):
        return Logged(record.strip())
    named = {str(key).strip().casefold(): it for key, it in record.items()} if isinstance(record, dict) else {}
    if not named.keys() & {*TEXT_KEYS}:
        raise ClarqueError(f"{place}: a message needs a `text`.")
    text, intent = (next((named[key] for key in keys if key in named), "") for keys in (TEXT_KEYS, INTENT_KEYS))
    intent = intent.get("name") if isinstance(intent, dict) else intent  # as Rasa's own parse results have it
    return Logged(str(text or "").strip(), str(intent or "").strip())
