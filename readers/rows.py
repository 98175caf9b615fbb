"""Rows of posts from CSV, TSV, JSON Lines, a spreadsheet, a platform's export or plain lines, as people save them."""

import csv
import json
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal, TextIO

from readers.decoding import FileError, open_text
from readers.exports import json_export, xml_export
from readers.spreadsheets import Cells, cell_text, is_spreadsheet, sheets

# Headings of the column that holds the posts, the likeliest first.
TEXT_HEADINGS = (
    *("text", "内容", "內容", "文本", "content", "comment", "commenttext", "评论", "评论内容", "評論", "正文"),
    *("message", "消息", "留言", "弹幕", "post", "帖子", "body", "tweet", "comments", "messages", "posts"),
)
_JSON = (".json", ".jsonl", ".ndjson", ".artrans")
_ARCHIVES = (".gz", ".tgz", ".zip", ".7z", ".rar")
_HEADING_WITHIN, _LONGEST_HEADING = 30, 200
_NUMBER_OR_DATE = re.compile(r"\d[\d\s.:/TZ+-]*")
# Where semicolons part the cells, a cell can also begin after one or after a line break. ";-)" and "- a" run nothing.
_BEFORE_FORMULA = re.compile(
    r'^(?=[\t\r]|[\s"]{0,200}[=+\-@＝＋－＠])'
    r'|(?<=[;\r\n])(?=[ \t"]{0,200}(?:[=＝][^)]|[+\-@＋－＠][^;\r\n]{0,200}\w[(|]))'
)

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
        suffix = self.path.suffix.lower()
        if suffix in _ARCHIVES:
            raise FileError(f"{self.source} is compressed; unpack it first")
        if is_spreadsheet(self.path):
            yield from self._workbook()
            return
        with open_text(self.path, self.encoding, self.name) as file:
            sample = file.read(1 << 16).lstrip("\ufeff")
            file.seek(0)
            if suffix in (".html", ".htm") or re.match(r"(?i)\s*<!doctype html", sample):
                raise FileError(f"{self.source} is a web page; export the messages as JSON or CSV instead")
            is_array = re.match(r'\s*\[\s*(?:[{\]]|"(?:[^"\\]|\\.)*"\s*[,\]])', sample) or (
                suffix in _JSON and re.match(r"\s*\[", sample)
            )
            if suffix == ".xml" or re.match(r"\s*<(?:\?xml|disqus|rss)\b", sample):
                yield from self._export(xml_export(file, self.source))
            elif is_array or suffix in _JSON or re.match(r'\s*\{\s*"[^"]*"\s*:', sample):
                yield from self._json(file, is_whole=bool(is_array or re.match(r"\s*\{[^}]*\n", sample)))
            elif suffix in (".csv", ".tsv", ".tab") or self.column or self._has_headings(sample):
                yield from self._delimited(file, sample)
            else:
                yield from (Row(self._at(number), line, {}) for number, line in _lines(file))

    @property
    def source(self) -> str:
        """What messages call the file."""
        return self.name or str(self.path)

    def _at(self, line: int) -> str:
        return f"{self.source}, line {line}"

    def _workbook(self) -> Iterator[Row]:
        """Every sheet that has the posts' column. Any other sheet is named in a warning."""
        refusals, read = {}, False
        for title, cells in sheets(self.path, self.source):
            try:
                for row in replace(self, name=f"{self.source}, sheet {title}")._table(cells):
                    read = True
                    yield row
            except _NoColumn as refusal:
                refusals[title] = refusal
        if refusals and not read:
            raise next(iter(refusals.values()))
        for title in refusals:
            _warn_once(f"{self.source}: the sheet {title} has no column of posts, and is left out")

    def _export(self, messages: Iterable[dict[str, Any]]) -> Iterator[Row]:
        return (Row(f"{self.source}, message {fields['id']}", fields["text"], fields) for fields in messages)

    def _json(self, file: TextIO, *, is_whole: bool) -> Iterator[Row]:
        """`is_whole` means that the file is a single JSON document, rather than JSON Lines."""
        if not self.column and (messages := json_export(file, self.source)):
            yield from self._export(messages)
        elif is_whole:
            document = self._parse(file.read().lstrip("\ufeff"), 1)
            for number, item in enumerate(document if isinstance(document, list) else [document], 1):
                yield self._json_row(f"{self.source}, item {number}", item)
        else:
            yield from (self._json_row(self._at(number), self._parse(line, number)) for number, line in _lines(file))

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
        found = [
            (at, column)
            for at, (_, cells) in enumerate(top)
            if (column := self._find(cells)) is not None
            and not _is_data(top, at, column)
            and (self.column or not _numbered_like_the_next(top, at))
        ]
        headings: list[str]
        if self.column and self.column.isdecimal() and 1 <= int(self.column) <= max(len(row) for _, row in top):
            headings, column = [], int(self.column) - 1
        elif found:
            # A title such as "Comments" can stand alone above the real headings.
            usual = Counter(_filled(cells) for _, cells in top).most_common(1)[0][0]
            at, column = next((pair for pair in found if _filled(top[pair[0]][1]) >= min(usual, 2)), found[0])
            headings, top = [heading(cell) for cell in top[at][1]], top[at + 1 :]
            if headings.count(headings[column]) > 1:
                raise FileError(f"{self.source} has two columns called {headings[column]}; rename one")
        else:
            raise self._no_column(self.source, max((cells for _, cells in top[:5]), key=_filled))

        for number, cells in chain(top, rows):
            if [heading(cell) for cell in cells] == headings and len(headings) > 1:  # files joined end to end
                continue
            if headings and not delimiter:  # in a spreadsheet, a cell beyond the headings is a stray note
                cells = cells[: len(headings)]
                if not _filled(cells):
                    continue
            if headings and any(cell.strip() for cell in cells[len(headings) :]):
                if len(headings) > 1:
                    raise FileError(
                        f"{self._at(number)}: more cells than headings; quote posts that hold {delimiter!r}"
                    )
                cells = [delimiter.join(cells)]
            text = cells[column] if column < len(cells) else ""
            yield Row(self._at(number), text.replace("\r\n", "\n"), dict(zip(headings, cells, strict=False)))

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
        fields = {heading(key): value for key, value in item.items()}
        # pandas writes the id 7 as 7.0 if any row has none.
        ids = {key: cell_text(fields[key]) for key in ("id", "authorid") if isinstance(fields.get(key), float)}
        return Row(place, cell_text(text), fields | ids)

    def _find(self, cells: list[str]) -> int | None:
        headings = [heading(cell[:100]) for cell in cells]
        wanted = [heading(self.column)] if self.column else TEXT_HEADINGS
        return next((headings.index(name) for name in wanted if name in headings), None)

    def _no_column(self, place: str, cells: list[str]) -> "_NoColumn":
        seen = ", ".join(repr(cell[:30]) for cell in cells[:12] if cell)
        wanted = repr(self.column) if self.column else "text or 内容"
        return _NoColumn(
            f"{place}: no column is called {wanted}; found {seen}. "
            "Name the posts' column with --column, or give its number if there are no headings"
        )


class _NoColumn(FileError):
    pass


def _is_data(top: list[Cells], at: int, column: int) -> bool:
    """Whether a row that holds a heading's word, such as "comment" in a column of types, is only data."""
    number, cells = top[at]
    recurs = any(row[column : column + 1] == [cells[column]] and row != cells for _, row in top[at + 1 :])
    under_its_like = at > 0 and top[at - 1][0] == number - 1 and _filled(top[at - 1][1]) >= max(_filled(cells), 2)
    return under_its_like or (recurs and _filled(cells) > 1) or any(len(cell) > _LONGEST_HEADING for cell in cells)


def _numbered_like_the_next(top: list[Cells], at: int) -> bool:
    """Whether the row has numbers or dates, and just where the next has them. A heading has a word above numbers."""
    rows = [[bool(_NUMBER_OR_DATE.fullmatch(cell)) for cell in cells] for _, cells in top[at : at + 2]]
    return any(rows[0]) and rows[0] == rows[-1]


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning("%s", message)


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
