"""Open a text file however it was saved."""

import codecs
from functools import lru_cache
from pathlib import Path
from typing import TextIO

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 1 << 20
_WESTERN = frozenset("àáâãäåæçèéêëìíîïñòóôõöøùúûüßœÀÁÂÄÇÈÉÊÍÑÓÖÚÜ¡¿£€«»°©®™·‘’“”„–—…•\xa0")


class FileError(ValueError):
    """A file cannot be read. The message names the file, the place and the cause."""


def open_text(path: Path, encoding: str | None = None, name: str | None = None) -> TextIO:
    """The whole file is known to decode before any of it is returned. Line ends are left as they are."""
    name = name or str(path)
    try:
        encoding = encoding or _detect(path, name)
        if line := _first_bad_line(path, encoding):
            raise FileError(f"{name}, line {line}: not valid {encoding}; save the file as UTF-8, or give --encoding")
        return path.open(encoding=encoding, newline="")
    except OSError as error:
        raise FileError(f"cannot read {name}: {error.strerror}") from None
    except LookupError:
        raise FileError(f"there is no encoding called {encoding}") from None


def read_text(path: Path, encoding: str | None = None) -> str:
    with open_text(path, encoding) as file:
        return file.read().lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _detect(path: Path, name: str) -> str:
    with path.open("rb") as file:
        head = file.read(_SAMPLE)
        for mark, encoding in _MARKS:
            if head.startswith(mark):
                return encoding
        even, odd = head[::2].count(0), head[1::2].count(0)
        if even + odd > len(head) / 50 and max(even, odd) > 4 * min(even, odd):
            encoding = "utf-16-le" if odd > even else "utf-16-be"
            if len(head) % 2 == 0 and head.decode(encoding, "ignore").count("\n") >= head.count(b"\n") / 2:
                return encoding
        if not _first_bad_line(path, "utf-8"):
            return "utf-8"
        while head.isascii():
            head = file.read(_SAMPLE)
    if b"\0" in head:
        raise FileError(f"{name} is not a text file")
    as_utf8 = head.decode("utf-8", "replace")
    if sum(char > "\x7f" for char in as_utf8) > 3 * as_utf8.count("\ufffd"):
        return "utf-8"  # damaged rather than foreign: the caller names the line
    scores = {encoding: _plausible(head, encoding) for encoding in ("gb18030", "cp950", "cp1252")}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < 0.7:
        raise FileError(f"cannot tell the encoding of {name}; save it as UTF-8, or give --encoding")
    return best


def _plausible(data: bytes, encoding: str) -> float:
    """The share of the non-ASCII characters that people commonly write."""
    chars = [char for char in data.decode(encoding, "replace") if char > "\x7f"]
    return sum(char in _WESTERN if encoding == "cp1252" else _common_in_chinese(char) for char in chars) / len(chars)


@lru_cache(maxsize=32_768)
def _common_in_chinese(char: str) -> bool:
    simplified, traditional = char.encode("gb2312", "ignore"), char.encode("big5", "ignore")
    is_emoji = "\u2600" <= char <= "\u27bf" or "\U0001f000" <= char < "\U00020000"
    punctuation = simplified[:1] in (b"\xa1", b"\xa3")
    return is_emoji or punctuation or b"\xb0" <= simplified < b"\xd8" or b"\xa4\x40" <= traditional < b"\xc6\x7f"


def _first_bad_line(path: Path, encoding: str) -> int | None:
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    with path.open("rb") as file:
        try:
            while chunk := file.read(_SAMPLE):
                line += decoder.decode(chunk).count("\n")
            decoder.decode(b"", final=True)
        except UnicodeError as error:
            read = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
            return line + read.count(b"\n")
    return None
