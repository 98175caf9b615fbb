"""Rows of posts from CSV, TSV, JSON Lines, a spreadsheet or plain lines, as people save them."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal, TextIO

from python_calamine import CalamineError, CalamineWorkbook

from evaluation.decoding import FileError, open_text

# Headings of the column that holds the posts, the likeliest first.
TEXT_HEADINGS = (
    *("text", "内容", "內容", "文本", "content", "comment", "commenttext", "评论", "评论内容", "評論", "正文"),
    *("message", "消息", "留言", "弹幕", "post", "帖子", "body", "tweet", "comments", "messages", "posts"),
)
_SPREADSHEET_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = (".json", ".jsonl", ".ndjson")
_HEADING_WITHIN = 30
# Where semicolons part the cells, a cell can also begin after one or after a line break. ";-)" and "- a" run nothing.
_BEFORE_FORMULA = re.compile(
    r'^(?=[\t\r]|[\s"]{0,200}[=+\-@＝＋－＠])'
    r'|(?<=[;\r\n])(?=[ \t"]{0,200}(?:[=＝][^)]|[+\-@＋－＠][^;\r\n]{0,200}\w[(|]))'
)

Cells = tuple[int, list[str]]

csv.field_size_limit(1 << 24)


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    """The file and line, for messages."""
    text: str
    fields: dict[str, Any]
    """Every field, under its heading in lower case without spaces or punctuation."""


@dataclass(frozen=True)
class RowFile:
    path: Path
    column: str | None = None
    """The posts' heading, or the number of their column in a table that has no headings."""
    encoding: str | None = None
    name: str | None = None

    def __iter__(self) -> Iterator[Row]:
        if self._is_spreadsheet():
            yield from self._table(self._sheet())
            return
        with open_text(self.path, self.encoding, self.name) as file:
            sample = file.read(1 << 16).lstrip("\ufeff")
            file.seek(0)
            suffix = self.path.suffix.lower()
            if suffix in _JSON and re.match(r'\s*\[\s*[{"\]]', sample):
                yield from self._json_array(file)
            elif suffix in _JSON or re.match(r'\s*\{\s*"[^"]*"\s*:', sample):
                for number, line in _lines(file):
                    yield self._json_row(self._at(number), self._parse(line, number))
            elif suffix in (".csv", ".tsv", ".tab") or self.column or self._has_headings(sample):
                yield from self._delimited(file, sample)
            else:
                yield from (Row(self._at(number), line, {}) for number, line in _lines(file))

    def _at(self, line: int) -> str:
        return f"{self.name or self.path}, line {line}"

    def _is_spreadsheet(self) -> bool:
        try:
            with self.path.open("rb") as file:
                return file.read(4) in _SPREADSHEET_MARKS
        except OSError as error:
            raise FileError(f"cannot read {self.path}: {error.strerror}") from None

    def _sheet(self) -> Iterator[Cells]:
        """The first sheet that has the posts' heading, or failing that the first that has anything."""
        try:
            with self.path.open("rb") as file:
                book = CalamineWorkbook.from_filelike(file)
                sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names]
        except CalamineError as error:
            raise FileError(f"{self.name or self.path} is not a spreadsheet that can be read: {error}") from None
        tables = [[[_cell(value) for value in row] for row in sheet] for sheet in sheets if sheet]
        headed = (rows for rows in tables if any(self._find(row) is not None for row in rows[:_HEADING_WITHIN]))
        return enumerate(next(headed, tables[0] if tables else []), 1)

    def _has_headings(self, sample: str) -> bool:
        """Excel saves "Unicode text" as tab-separated .txt, and a pipe has no file name."""
        for delimiter in ",;\t":
            top = islice(csv.reader(sample.replace("\0", "").splitlines(), delimiter=delimiter), _HEADING_WITHIN)
            rows = [cells for cells in top if _filled(cells)]
            for at, cells in enumerate(rows[:5]):
                if len(cells) > 1 and max(map(len, cells)) <= 30 and self._find(cells) is not None:
                    # "like, comment, subscribe" is a post, unless the lines below it have as many cells.
                    below = [len(row) == len(cells) for row in rows[at + 1 :]]
                    return 2 * sum(below) > len(below) or (not below and not at)
        return False

    def _delimited(self, file: TextIO, sample: str) -> Iterator[Row]:
        declared = re.match(r'"?sep=(.)"?\s', sample)
        delimiter = declared[1] if declared else self._delimiter(sample)
        # Tools that write tabs often do not quote, and then a post may begin with a quotation mark.
        bare = delimiter == "\t" and re.search(r'(?:^|\t)"(?:[^"]|"")*"[^"\t\r\n]', sample, re.MULTILINE)
        lines = (line.lstrip("\ufeff") for line in file if line.strip() != "\x1a")
        quoting: Literal[0, 3] = csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL
        reader = csv.reader(lines, delimiter=delimiter, quoting=quoting, strict=True, skipinitialspace=True)

        def cells() -> Iterator[Cells]:
            start = 1
            try:
                for row in reader:
                    yield start, row
                    start = reader.line_num + 1
            except csv.Error as error:
                raise FileError(f"{self._at(start)}: a quotation mark is unclosed or misplaced ({error})") from None

        return self._table(cells(), delimiter)

    def _delimiter(self, sample: str) -> str:
        """The one under which the posts' heading appears in the widest row."""
        lines = [line for line in sample.splitlines() if line.strip()][:_HEADING_WITHIN]

        def fit(delimiter: str) -> tuple[int, int]:
            rows = [line.split(delimiter) for line in lines]
            headed = max((len(row) for row in rows if self._find(row) is not None), default=0)
            return headed, 0 if headed else min(map(len, rows), default=0)

        return max("\t,;|" if self.path.suffix.lower() in (".tsv", ".tab") else ",;\t|", key=fit)

    def _table(self, table: Iterable[Cells], delimiter: str = "") -> Iterator[Row]:
        rows = ((number, cells) for number, cells in table if any(cell.strip() for cell in cells))
        top = list(islice(rows, _HEADING_WITHIN))
        if not top:
            return
        found = [(at, column) for at, (_, cells) in enumerate(top) if (column := self._find(cells)) is not None]
        headings: list[str]
        if self.column and self.column.isdecimal() and 1 <= int(self.column) <= max(len(row) for _, row in top):
            headings, column = [], int(self.column) - 1
        elif found:
            # A title such as "Comments" can stand alone above the real headings.
            usual = Counter(_filled(cells) for _, cells in top).most_common(1)[0][0]
            at, column = next((pair for pair in found if _filled(top[pair[0]][1]) >= min(usual, 2)), found[0])
            headings, top = [heading(cell) for cell in top[at][1]], top[at + 1 :]
            if headings.count(headings[column]) > 1:
                raise FileError(f"{self.name or self.path} has two columns called {headings[column]}; rename one")
        else:
            raise self._no_column(str(self.name or self.path), max((cells for _, cells in top[:5]), key=_filled))

        for number, cells in chain(top, rows):
            if [heading(cell) for cell in cells] == headings and len(headings) > 1:  # files joined end to end
                continue
            if headings and any(cell.strip() for cell in cells[len(headings) :]):
                if len(headings) > 1:
                    raise FileError(
                        f"{self._at(number)}: more cells than headings; quote posts that hold {delimiter!r}"
                    )
                cells = [delimiter.join(cells)]
            text = cells[column] if column < len(cells) else ""
            yield Row(self._at(number), text.replace("\r\n", "\n"), dict(zip(headings, cells, strict=False)))

    def _json_array(self, file: TextIO) -> Iterator[Row]:
        for number, item in enumerate(self._parse(file.read().lstrip("\ufeff"), 1), 1):
            yield self._json_row(f"{self.name or self.path}, item {number}", item)

    def _parse(self, source: str, line: int) -> Any:
        try:
            return json.loads(source, strict=False)
        except json.JSONDecodeError as error:
            raise FileError(f"{self._at(line + error.lineno - 1)}: not valid JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise FileError(f"{self._at(line)}: the JSON is nested too deeply, or holds too long a number") from None

    def _json_row(self, place: str, item: Any) -> Row:
        if isinstance(item, str):
            return Row(place, item, {})
        if not isinstance(item, dict):
            raise FileError(f"{place}: expected an object with a field for the text")
        column = self._find(list(item))
        if column is None:
            raise self._no_column(place, list(item))
        name, text = list(item.items())[column]
        if isinstance(text, dict | list | bool):
            raise FileError(f"{place}: {name} must be text")
        return Row(place, _cell(text), {heading(key): value for key, value in item.items()})

    def _find(self, cells: list[str]) -> int | None:
        headings = [heading(cell[:100]) for cell in cells]
        wanted = [heading(self.column)] if self.column else TEXT_HEADINGS
        return next((headings.index(name) for name in wanted if name in headings), None)

    def _no_column(self, place: str, cells: list[str]) -> FileError:
        seen = ", ".join(repr(cell[:30]) for cell in cells[:12] if cell)
        wanted = repr(self.column) if self.column else "text or 内容"
        return FileError(
            f"{place}: no column is called {wanted}; found {seen}. "
            "Name the posts' column with --column, or give its number if there are no headings"
        )


def heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell).lower())


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a formula."""
    return _BEFORE_FORMULA.sub("'", cell)


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    lines = (line.lstrip("\ufeff").rstrip("\r\n\x1a") for line in file)
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _cell(value: object) -> str:
    """A spreadsheet holds the post 666 as 666.0."""
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
