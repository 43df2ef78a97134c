"""A folder of Markdown, text and saved feeds, as documents."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from html import escape
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from textwrap import shorten
from typing import Any
from xml.sax import SAXParseException

import feedparser
from markdown_it import MarkdownIt

from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import TextYaml, parse_yaml, read_bytes, read_text
from rasa_clarque.language.text.cleaning import clean
from rasa_clarque.language.text.layout import leaning, row

TEXTS, FEEDS = (".md", ".markdown", ".txt"), (".rss", ".atom", ".xml")
LARGEST_FILE = 10_000_000  # bytes
LONGEST_SENTENCE, LONGEST_TITLE = 500, 80
_MARKDOWN = MarkdownIt("commonmark").enable("table")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w+:.*?)\n---[ \t]*\n", re.DOTALL)
_SENTENCE_BREAK = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St|No)\.)(?<!\bMrs\.)(?<!\.[a-z]\.) (?=[A-Z\"])"
)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("p", "div", "li", "ul", "ol", "tr", "blockquote", *_HEADINGS)
_UNSPOKEN = ("script", "style", "pre")


@dataclass(frozen=True)
class Section:
    heading: str
    passages: tuple[str, ...]


@dataclass(frozen=True)
class Document:
    title: str
    origin: str  # the file within the folder, or the feed
    sections: tuple[Section, ...]
    day: date | None = None

    @property
    def source(self) -> str:
        return ", ".join(filter(None, [self.title, self.origin, str(self.day or "")]))


def read_folder(folder: Path) -> list[Document]:
    """Hidden files, and files of other kinds, are left out."""
    if not folder.is_dir():
        raise ClarqueError(f"The documents' folder {folder} does not exist.")
    files = (file for file in sorted(folder.rglob("*")) if file.suffix.lower() in TEXTS + FEEDS and file.is_file())
    shown = (file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts))
    documents = [it for file in shown for it in _read(file, file.relative_to(folder).as_posix()) if it.sections]
    if not documents:
        raise ClarqueError(f"{folder} holds no documents. They are files that end in {', '.join(TEXTS + FEEDS)}.")
    return documents


def _read(file: Path, name: str) -> list[Document]:
    return list(_items(file)) if file.suffix.lower() in FEEDS else [_page(file, name)]


def _page(file: Path, name: str) -> Document:
    text, front = read_text(file, LARGEST_FILE), {}
    try:
        if found := _FRONT_MATTER.match(text):
            text, front = text[found.end() :], parse_yaml(found[1], file, TextYaml)
        day = date.fromisoformat(front["date"][:10]) if "date" in front else None
    except (ClarqueError, ValueError, TypeError) as error:
        raise ClarqueError(f"{file}: the front matter must be YAML, with a date such as 2031-04-30.") from error
    if file.suffix.lower() == ".txt":
        # Plain text has no code blocks, and a first line that stands alone and ends in no stop is its title.
        text = re.sub(r"\A(?=\w.{0,78}(?<![.!:,])\n\n\S)", "# ", "\n".join(map(str.strip, text.strip().splitlines())))
    prose = _Prose(_MARKDOWN.render(text))
    title = str(front.get("title") or prose.title or re.sub(r"[-_]+", " ", file.stem).capitalize())
    return Document(_short(title), name, prose.sections, day)


def _items(file: Path) -> Iterator[Document]:
    # A feed names its own encoding. Given a text, feedparser might also take it for an address.
    feed = feedparser.parse(BytesIO(read_bytes(file, LARGEST_FILE)))
    if not (feed.entries or feed.get("version")):
        raise ClarqueError(f"{file} is not an RSS or Atom feed.")
    if isinstance(fault := feed.get("bozo_exception"), SAXParseException):
        logging.getLogger(__name__).warning("%s is broken XML (%s). Items may be missing.", file, fault.getMessage())
    origin = _title(feed.feed) or _short(file.name)
    for entry in feed.entries:
        # Content may be a picture, or only a link to the text.
        parts = (*entry.get("content", ()), entry.get("summary_detail"), entry.get("title_detail"))
        sections = next(filter(None, (_Prose(_html(part)).sections for part in parts)), ())
        yield Document(_title(entry), origin, sections, _day(entry))


def _html(part: Mapping[str, str] | None) -> str:
    """Atom says of each part whether it is markup or text."""
    kind, value = (part["type"], part["value"]) if part else ("", "")
    if "html" in kind:
        return value
    return re.sub(r"\n\s*\n", "<p>", escape(value)) if kind.startswith("text/") else ""


def _title(item: Mapping[str, Any]) -> str:
    sections = _Prose(_html(item.get("title_detail"))).sections
    return _short(" ".join(sentence for it in sections for sentence in it.passages).removesuffix("."))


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


class _Prose(HTMLParser):
    """The sentences under each heading. A table's row is a sentence, with its columns' names."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.title, self._text, self._unspoken = "", "", 0
        self._parts: list[tuple[str, list[str]]] = [("", [])]
        self._leads = False
        self._columns: list[str] = []
        self._cells: list[str] = []
        self.feed(html)
        self.close()
        self._end_block()
        self.sections = tuple(Section(heading, tuple(said)) for heading, said in self._parts if said)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unspoken += tag in _UNSPOKEN
        self._text += " " * (tag == "br")
        if tag == "table":
            self._columns, self._leads = [], False
        if tag in _BLOCKS:
            self._end_block()

    def handle_endtag(self, tag: str) -> None:
        self._unspoken -= tag in _UNSPOKEN and self._unspoken > 0
        if tag in _HEADINGS:
            heading = self._taken()
            self.title = heading if self._parts == [("", [])] else self.title
            self._parts.append((heading, []))
        elif tag in ("th", "td"):
            (self._columns if tag == "th" else self._cells).append(self._taken())
        elif tag == "tr":
            self._text = row(self._columns, self._cells)
            self._cells = []
        if tag in _BLOCKS:
            self._end_block()
        self._leads &= tag not in ("ul", "ol", "tr", *_HEADINGS)

    def handle_data(self, data: str) -> None:
        self._text += "" if self._unspoken else data

    def _taken(self) -> str:
        text, self._text = " ".join(self._text.split()), ""
        return text if text.isascii() and text.isprintable() else clean(text)

    def _end_block(self) -> None:
        """A question keeps its answer, and a lead-in the first items of its list."""
        said = self._parts[-1][1]
        for group in leaning(map(_closed, filter(None, _SENTENCE_BREAK.split(self._taken())))):
            listed = bool(said) and self._leads and len(said[-1]) < LONGEST_SENTENCE
            said.append(" ".join([said.pop(), *group] if listed or (said and said[-1].endswith("?")) else group))
            self._leads = (listed and self.lasttag == "li") or said[-1].endswith(":")


def _closed(sentence: str) -> str:
    said = shorten(sentence, LONGEST_SENTENCE, placeholder="...") if len(sentence) > LONGEST_SENTENCE else sentence
    return said if said.rstrip("\"')").endswith((".", "!", "?", ":")) else f"{said}."
