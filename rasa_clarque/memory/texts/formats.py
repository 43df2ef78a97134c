"""A file or a folder as documents: Markdown, text, HTML, Word, PDF and saved feeds."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from html import escape
from io import BytesIO
from pathlib import Path
from textwrap import shorten
from typing import Any
from xml.sax import SAXParseException

from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import TextYaml, parse_yaml, read_bytes, read_text
from rasa_clarque.language.layout import Block, Entry, Heading, entries_in, is_question
from rasa_clarque.language.text.cleaning import clean
from rasa_clarque.memory.texts.blocks import from_html, from_markdown, from_pdf, from_text, from_word

MARKDOWN, FEEDS = (".md", ".markdown"), (".rss", ".atom", ".xml")
CONVERTED: dict[str, Callable[[bytes], list[Block]]] = {
    ".html": from_html,
    ".htm": from_html,
    ".docx": from_word,
    ".pdf": from_pdf,
}
SUFFIXES = (*MARKDOWN, ".txt", *CONVERTED, *FEEDS)
# What a page is saved with. None of it is text for a customer.
TRAPPINGS = (".css", ".js", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ico", ".woff", ".woff2", ".ttf")
LARGEST_TEXT, LARGEST_FILE = 10_000_000, 50_000_000  # bytes
LONGEST_TITLE = 80
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w+:.*?)\n---[ \t]*\n", re.DOTALL)
_TITLE_LINE = re.compile(r"\A(?=\w.{0,78}(?<![.!:,])\n\n\S)")  # It stands alone, and ends in no stop.


class UnreadError(ClarqueError):
    """A file gave no text. In a folder, the others are still read."""


@dataclass(frozen=True)
class Document:
    title: str
    entries: tuple[Entry, ...]
    publisher: str = ""  # a feed's title
    day: date | None = None

    @property
    def source(self) -> str:
        return ", ".join(filter(None, [self.title, self.publisher, str(self.day or "")]))


@dataclass(frozen=True)
class Folder:
    documents: tuple[Document, ...]
    unread: tuple[str, ...]  # why, for each file


def read_prior(file: Path) -> list[Entry]:
    if not file.exists():
        raise ClarqueError(f"The prior {file} does not exist. Create it, or correct `prior`.")
    if file.suffix.lower() in CONVERTED:
        return list(_converted(file).entries)
    return prior_in(read_text(file))


def prior_in(text: str) -> list[Entry]:
    return list(entries_in(from_text(text)))


def read_folder(folder: Path) -> Folder:
    """Hidden files are left out, and so are the lock files that Word keeps beside an open document."""
    if not folder.is_dir():
        raise ClarqueError(f"The documents' folder {folder} does not exist.")
    documents, unread = list[Document](), list[str]()
    for file in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
        if file.is_file() and not is_hidden and file.suffix.lower() not in TRAPPINGS:
            try:
                documents += [it for it in _read(file) if it.entries]
            except UnreadError as error:
                unread.append(str(error))
    if not documents:
        hint = f"They are files that end in {', '.join(SUFFIXES)}."
        raise ClarqueError(f"{folder} holds no documents. {unread[0] if unread else hint}")
    return Folder(tuple(documents), tuple(unread))


def _read(file: Path) -> list[Document]:
    suffix = file.suffix.lower()
    if suffix not in SUFFIXES:
        raise UnreadError(f"{file} is not read. Save it as Markdown, text, HTML, DOCX or PDF, or move it away.")
    if suffix in FEEDS:
        return list(_items(file))
    return [_converted(file) if suffix in CONVERTED else _page(file)]


def _converted(file: Path) -> Document:
    data, kind = read_bytes(file, LARGEST_FILE), file.suffix[1:].upper()
    try:
        document = _titled(CONVERTED[file.suffix.lower()](data), file)
    except Exception as error:  # Each library has faults of its own for a damaged file.
        raise UnreadError(f"{file} is damaged, has a password, or is not {kind}. Save it again.") from error
    if not document.entries:
        raise UnreadError(f"{file} has no text that can be read. If it is a scan, save it with text recognition.")
    return document


def _page(file: Path) -> Document:
    text, front = read_text(file, LARGEST_TEXT), {}
    try:
        if found := _FRONT_MATTER.match(text):
            text, front = text[found.end() :], parse_yaml(found[1], file, TextYaml)
        day = date.fromisoformat(front["date"][:10]) if "date" in front else None
    except (ClarqueError, ValueError, TypeError) as error:
        raise ClarqueError(f"{file}: the front matter must be YAML, with a date such as 2031-04-30.") from error
    is_markdown = file.suffix.lower() in MARKDOWN
    blocks = from_markdown(text) if is_markdown else from_text(_TITLE_LINE.sub("# ", text.strip()))
    return _titled(blocks, file, str(front.get("title") or ""), day)


def _titled(blocks: Sequence[Block], file: Path, title: str = "", day: date | None = None) -> Document:
    opening = next((it.text for it in blocks[:1] if isinstance(it, Heading) and not is_question(it.text)), "")
    title = title or opening or re.sub(r"[-_]+", " ", file.stem).capitalize()
    return Document(_short(title), tuple(entries_in(blocks)), day=day)


def _items(file: Path) -> Iterator[Document]:
    import feedparser

    # A feed names its own encoding. Given a text, feedparser might also take it for an address.
    feed = feedparser.parse(BytesIO(read_bytes(file, LARGEST_TEXT)))
    if not (feed.entries or feed.get("version")):
        raise ClarqueError(f"{file} is not an RSS or Atom feed.")
    if isinstance(fault := feed.get("bozo_exception"), SAXParseException):
        logging.getLogger(__name__).warning("%s is broken XML (%s). Items may be missing.", file, fault.getMessage())
    publisher = _title(feed.feed)
    for item in feed.entries:
        # Content may be a picture, or only a link to the text.
        parts = (*item.get("content", ()), item.get("summary_detail"), item.get("title_detail"))
        yield Document(_title(item), next(filter(None, map(_entries, parts)), ()), publisher, _day(item))


def _entries(part: Mapping[str, str] | None) -> tuple[Entry, ...]:
    """Atom says of each part whether it is markup or text."""
    kind, value = (part["type"], part["value"]) if part else ("", "")
    if "html" not in kind:
        value = re.sub(r"\n\s*\n", "<p>", escape(value)) if kind.startswith("text/") else ""
    return tuple(entries_in(from_html(f"<div>{value}</div>")))


def _title(item: Mapping[str, Any]) -> str:
    return _short(" ".join(it.text for it in _entries(item.get("title_detail"))).removesuffix("."))


def _day(entry: dict[str, Any]) -> date | None:
    """The publisher's own day. feedparser gives the time in UTC, and its `get` mixes up the two dates."""
    for key in ("published", "updated"):
        if utc := dict.get(entry, f"{key}_parsed"):
            zone = re.search(r":\d\d[.\d]* ?([-+])([01]\d):?(\d\d)$", entry[key])
            ahead = int(zone[1] + "1") * timedelta(hours=int(zone[2]), minutes=int(zone[3])) if zone else timedelta()
            with suppress(OverflowError, ValueError):  # the year 1, which some write for none
                return (datetime(*utc[:5]) + ahead).date()
    return None


def _short(title: str) -> str:
    return shorten(clean(title), LONGEST_TITLE, placeholder="...")
