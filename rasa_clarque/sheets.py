"""The one reader of tables: CSV in any dialect and encoding that a spreadsheet saves, and .xlsx."""

import csv
import io
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from unicodedata import normalize

import ftfy

from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_bytes

MOST_BYTES = 100 * 10**6
LINES_ABOVE = 30  # Spreadsheets put titles and notes above the header.
_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"  # The csv module needs one, and nobody types this.
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    "%pdf": "a PDF",
    "<!doctype html": "a web page",
    "<html": "a web page",
    "<table": "a web page",
    "<?xml": "XML",
    "{\\rtf": "RTF",
}
_SAVE = "Save it as CSV or .xlsx."

_Cells = tuple[int, list[str]]  # with the line on which they start


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[str, str]  # by column, without the empty ones
    short: bool = False  # It ends before the header does.


@dataclass(frozen=True)
class Table:
    line: int  # the header's
    columns: tuple[str, ...]  # as identifiers
    rows: tuple[Row, ...]


def identifier(words: str) -> str:
    return re.sub(r"[\W_]+", "_", words.lower()).strip("_")


def read_table(path: Path, headings: Collection[str]) -> Table | None:
    """The header is the first row that holds one of `headings`. None: there is no such row."""
    return table_in(text_or_workbook(path), path, headings)


def text_or_workbook(path: Path) -> str | bytes:
    """The content decides, as an export's name says little. Lines of text end in a bare line feed."""
    data = read_bytes(path, MOST_BYTES)
    if data.startswith(_ZIP):
        return data
    try:
        decoded = ftfy.guess_bytes(data)[0].lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise ClarqueError(f"{path}:1: this is not whole UTF-16 text. {_SAVE}") from error
    opening = decoded.lstrip()[:20].lower()
    for signature, name in _OTHER_FORMATS.items():
        if opening.startswith(signature):
            raise ClarqueError(f"{path}:1: this is {name}. {_SAVE}")
    if "\0" in decoded:
        raise ClarqueError(f"{path}:1: this is not text. {_SAVE}")
    return normalize("NFC", decoded).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def table_in(content: str | bytes, path: Path, headings: Collection[str], above: int = LINES_ABOVE) -> Table | None:
    """`above` is how many lines may stand above the header."""
    if isinstance(content, bytes):
        return _workbook_table(content, path, headings)
    lines = io.StringIO(content).readlines()
    for skipped, line in enumerate(lines[: above + 1]):
        if delimiter := _delimiter_of(line, headings):
            return _table(_csv_rows(lines[skipped:], delimiter, path, skipped), path)
    return None


def _is_header(cells: Iterable[str], headings: Collection[str]) -> bool:
    return any(identifier(cell) in headings for cell in cells)


def _delimiter_of(header: str, headings: Collection[str]) -> str | None:
    """Under a header of one column, a comma is only a comma."""
    for delimiter in sorted(_DELIMITERS, key=header.count, reverse=True):
        if _is_header(header.split(delimiter), headings):
            return delimiter if delimiter in header else _NO_DELIMITER
    return None


def _csv_rows(lines: Sequence[str], delimiter: str, path: Path, skipped: int) -> Iterator[_Cells]:
    csv.field_size_limit(MOST_BYTES)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise ClarqueError(
            f"{path}:{line}: a quote in this row does not close at the end of its cell. "
            'Put quotes round the whole cell, and write a quote inside it as "".'
        ) from error


def _workbook_table(data: bytes, path: Path, headings: Collection[str]) -> Table | None:
    found = {}
    for name, rows in _sheets(data, path).items():
        headers = (at for at, (_, cells) in enumerate(islice(rows, LINES_ABOVE + 1)) if _is_header(cells, headings))
        if (start := next(headers, None)) is not None:
            found[name] = rows[start:]
    if len(found) > 1:
        raise ClarqueError(f"{path}:1: the sheets {', '.join(found)} each hold a table. Hide or remove all but one.")
    for rows in found.values():
        width = len(rows[0][1])  # A workbook does not store the empty cells at the end of a row.
        return _table(((line, cells + [""] * (width - len(cells))) for line, cells in rows), path)
    return None


def _sheets(data: bytes, path: Path) -> dict[str, list[_Cells]]:
    import openpyxl  # Most bots have no workbook, and importing it is slow.

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and extensions, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in shown:
                sheet.reset_dimensions()  # Some programs write a wrong size, and rows past it would be lost.
            return {sheet.title: list(enumerate(map(_texts, sheet.values), 1)) for sheet in shown}
    except Exception as error:  # The library passes on whatever its zip and XML readers raise.
        raise ClarqueError(f"{path}:1: this is an archive, but no .xlsx workbook. {_SAVE}") from error


def _texts(values: Iterable[object]) -> list[str]:
    return [_text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, time):
        return value.isoformat("minutes")
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows
    return "" if value is None else normalize("NFC", str(value)).strip()


def _table(rows: Iterator[_Cells], path: Path) -> Table:
    start, header = next(rows)
    columns = [identifier(cell) or cell for cell in header]  # One may be called "#".
    named = tuple(filter(None, columns))
    if twice := [column for column in named if named.count(column) > 1]:
        raise ClarqueError(f"{path}:{start}: there are two columns {twice[0]!r}.")
    # pandas and R write the rows' numbers in a first column that has no name.
    unnamed_first = columns.index(named[0])
    body = []
    for line, cells in rows:
        filled = [(columns[at] if at < len(columns) else "", cell) for at, cell in enumerate(cells) if cell]
        filled = filled[1:] if unnamed_first and cells and cells[0].isdigit() else filled
        if stray := [cell for column, cell in filled if not column]:
            advice = "Name its column, or put quotes round text that holds the delimiter."
            raise ClarqueError(f"{path}:{line}: the cell {stray[0][:40]!r} has no column. {advice}")
        if filled and cells != header:  # Files that were joined repeat it.
            body.append(Row(line, dict(filled), short=len(cells) < len(columns)))
    return Table(start, named, tuple(body))
