"""Markup as headings, paragraphs, lists and rows. Markdown, plain text, Word and PDF all pass through HTML."""

import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdown_it import MarkdownIt

from rasa_clarque.language.layout import Block, Heading, Items, Paragraph, Row
from rasa_clarque.language.text.cleaning import clean

BELOW_HEADINGS = 7  # the level of a line that only looks like one
LONGEST_HEADING = 120  # characters
LARGER = 1.15  # than the body's type, for a heading in a PDF

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_PLAIN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code")
_BULLET = re.compile(r"^[ \t]*[•●▪◦‣\uf0b7][ \t]*", re.MULTILINE)
_UNSAID = "head, script, style, pre, nav, noscript, template, svg, select, iframe, [hidden], [role=navigation]"
_LEVELS = {f"h{level}": level for level in range(1, 7)} | dict.fromkeys(("dt", "summary", "caption"), BELOW_HEADINGS)
_INLINE = {
    *("a", "abbr", "b", "bdi", "big", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd", "label", "mark"),
    *("q", "s", "small", "span", "strong", "sub", "sup", "time", "u", "wbr"),
}
_LINE_END = "\u2028"  # stands for <br> while the source's own line ends are taken for spaces


def from_markdown(text: str) -> list[Block]:
    return from_html(_rendered(_MARKDOWN, text))


def from_text(text: str) -> list[Block]:
    """Plain text has no code and no tags, but people give it Markdown's lists, headings and tables."""
    return from_html(_rendered(_PLAIN, text))


def from_html(markup: str | bytes) -> list[Block]:
    """A page's bytes name their own encoding. Its menus and scripts are left out."""
    page = BeautifulSoup(markup, "html.parser")
    for unsaid in page.select(_UNSAID):
        unsaid.decompose()
    for line_break in page.find_all("br"):
        line_break.replace_with(_LINE_END)
    return list(_blocks(page))


def from_word(data: bytes) -> list[Block]:
    import mammoth

    no_pictures = mammoth.images.img_element(lambda _: {})
    page = mammoth.convert_to_html(BytesIO(data), style_map="p.Title => h1:fresh", convert_image=no_pictures)
    return from_html(page.value)


def from_pdf(data: bytes) -> list[Block]:
    """A PDF has only lines. One in larger type than the body is a heading."""
    from pypdf import PdfReader

    lines = [line for page in PdfReader(BytesIO(data)).pages for line in _sized_lines(page)]
    characters = Counter[int]()
    for text, size in lines:
        characters[size] += len(text)
    body = max(characters, key=characters.__getitem__, default=0)
    larger = sorted((size for size in characters if size > LARGER * body), reverse=True)
    marks = {size: "#" * min(level, 6) for level, size in enumerate(larger, start=1)}
    spoken = ((text, size) for text, size in lines if not text.isdecimal())  # A number alone is the page's.
    return from_text("\n".join(f"{marks[size]} {text}" if size in marks else text for text, size in spoken))


def _sized_lines(page: Any) -> list[tuple[str, int]]:
    sizes: dict[str, int] = {}

    def note(text: str, page_matrix: list[float], text_matrix: list[float], _font: object, size: float) -> None:
        for line in text.splitlines():
            sizes[line.strip()] = round(abs(size * text_matrix[3] * page_matrix[3]))

    lines = [line.strip() for line in page.extract_text(visitor_text=note).splitlines()]
    usual = min(filter(None, sizes.values()), default=0)  # for a line that was drawn in several pieces
    return [(line, sizes.get(line, usual)) for line in lines if line]


def _rendered(dialect: MarkdownIt, text: str) -> str:
    """Line ends are kept, since a text may have one fact to a line and no full stops."""
    tokens = dialect.parse(_BULLET.sub("- ", text.removeprefix("\ufeff")))
    for token in (child for block in tokens for child in block.children or ()):
        token.type = "hardbreak" if token.type == "softbreak" else token.type
    return str(dialect.renderer.render(tokens, dialect.options, {}))


def _blocks(parent: Tag) -> Iterator[Block]:
    loose: list[Tag | NavigableString] = []
    for child in parent.children:
        if type(child) is NavigableString or (isinstance(child, Tag) and _is_inline(child)):
            loose.append(child)
        elif isinstance(child, Tag):
            yield from _paragraph(loose)
            yield from _block(child)
            loose = []
    yield from _paragraph(loose)


def _is_inline(tag: Tag) -> bool:
    return all(it.name in _INLINE for it in (tag, *tag.find_all()))


def _block(tag: Tag) -> Iterator[Block]:
    if tag.name in _LEVELS:
        yield Heading(_line(tag), _LEVELS[tag.name])
    elif tag.name in ("ul", "ol") and not tag.find([*_LEVELS, "table"]):
        yield Items(tuple(_items(tag)))
    elif tag.name == "table" and not tag.find(["table", "h1", "h2", "h3"]):  # Else it only lays the page out.
        yield from _rows(tag)
    else:
        yield from _blocks(tag)


def _paragraph(pieces: list[Tag | NavigableString]) -> Iterator[Block]:
    lines = [_tidy(line) for line in "".join(it.get_text() for it in pieces).split(_LINE_END)]
    text = "\n".join(lines).strip()
    bold = _tidy(" ".join(it.get_text() for it in pieces if it.name in ("b", "strong")))
    if text and bold == text and len(text) <= LONGEST_HEADING and not text.endswith((".", "!")):
        yield Heading(text, BELOW_HEADINGS)
    elif text:
        yield Paragraph(text)


def _items(listing: Tag) -> Iterator[str]:
    """An item of an inner list is given with the one that it stands under."""
    for item in listing.find_all("li", recursive=False):
        inner = [text for it in item.find_all(["ul", "ol"], recursive=False) for text in _items(it.extract())]
        own = _line(item)
        yield from (f"{own.removesuffix(':')}: {text}" if own else text for text in inner)
        if own and not inner:
            yield own


def _rows(table: Tag) -> Iterator[Block]:
    """Word marks no cell as a header, so a first row with no figure above rows with figures is taken for one."""
    rows = [row.find_all(["th", "td"]) for row in table.find_all("tr")]
    texts = [tuple(map(_line, cells)) for cells in rows]
    figures = [any(map(str.isdigit, "".join(cells))) for cells in texts]
    marked = bool(rows) and all(cell.name == "th" for cell in rows[0])
    has_header = marked or (any(figures) and not figures[0])
    if table.caption:
        yield Heading(_line(table.caption), BELOW_HEADINGS)
    yield from (Row(cells, texts[0] if has_header else ()) for cells in texts[has_header:] if any(cells))


def _line(tag: Tag) -> str:
    for inner in tag.find_all(["p", "div", "li"]):
        inner.append(" ")
    return _tidy(tag.get_text())


def _tidy(text: str) -> str:
    text = " ".join(text.split())
    return text if text.isascii() and text.isprintable() else clean(text)
