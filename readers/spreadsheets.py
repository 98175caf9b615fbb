"""The sheets of a workbook, a row at a time."""

import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from readers.decoding import FileError

# A row's number, and its cells.
Cells = tuple[int, list[str]]

_XLSX, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LARGEST_UNPACKED = 500 << 20
_MOST_COLUMNS = 200


def is_spreadsheet(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in (_XLSX, _XLS)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from None


def sheets(path: Path, name: str) -> Iterator[tuple[str, Iterator[Cells]]]:
    """Each sheet's name and its rows that hold anything."""
    import openpyxl
    from python_calamine import CalamineWorkbook

    def readable(rows: Iterable[Iterable[object]]) -> Iterator[Cells]:
        with _refusing(name):
            for number, row in enumerate(rows, 1):
                if any(cells := [cell_text(value) for value in row][:_MOST_COLUMNS]):
                    yield number, cells

    with _refusing(name), path.open("rb") as file:
        if not zipfile.is_zipfile(file):
            file.seek(0)
            old = CalamineWorkbook.from_filelike(file)
            for title in old.sheet_names:
                yield title, readable(old.get_sheet_by_name(title).to_python(skip_empty_area=False))
            return
        if sum(entry.file_size for entry in zipfile.ZipFile(file).infolist()) > _LARGEST_UNPACKED:
            raise FileError(f"{name} unpacks to more than {_LARGEST_UNPACKED >> 20} MB; save it as CSV")
        # Streamed, since one stray cell in a far corner makes a grid of billions.
        with closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as book:
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # type: ignore[attr-defined, unused-ignore]
                yield sheet.title, readable(sheet.iter_rows(values_only=True))


def cell_text(value: object) -> str:
    """A spreadsheet holds the post 666 as 666.0."""
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except Exception as error:  # a damaged archive raises the errors of zip, zlib, XML and either reader
        raise FileError(f"{name} is not a spreadsheet that can be read: {error}") from None
