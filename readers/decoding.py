"""Open a text file however it was saved."""

import codecs
from functools import partial
from pathlib import Path
from typing import TextIO

import chardet

# The encodings that people save posts in. Left unrestricted, chardet often picks an obscure one for a short file.
_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 gb18030 big5hkscs cp949 cp932 euc-jp koi8-r "
    "cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257"
).split()
# Damaged UTF-8 fits some other encoding about this badly, and two characters of a real one fit ten times as well.
_LEAST_CONFIDENCE = 0.005
_SAMPLE = 32 << 20


class FileError(ValueError):
    """A file cannot be read. The message names the file, the place and the cause."""


def open_text(path: Path, encoding: str | None = None, name: str | None = None) -> TextIO:
    """The whole file is known to decode before any of it is returned. Line ends are left as they are."""
    name = name or str(path)
    lines = 0
    try:
        with path.open("rb") as file:
            encoding = encoding or _detected(file.read(_SAMPLE), name)
            file.seek(0)
            for text in codecs.iterdecode(iter(partial(file.read, _SAMPLE), b""), encoding):
                lines += text.count("\n")
        return path.open(encoding=encoding, newline="")
    except OSError as error:
        raise FileError(f"cannot read {name}: {error.strerror}") from None
    except LookupError:
        raise FileError(f"there is no encoding called {encoding}") from None
    except UnicodeDecodeError as error:
        line = lines + error.object[: error.start].count(b"\n") + 1
        raise FileError(
            f"{name}, line {line}: not valid {encoding}; save the file as UTF-8, or give --encoding"
        ) from None


def read_text(path: Path, encoding: str | None = None) -> str:
    with open_text(path, encoding) as file:
        return file.read().lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _detected(content: bytes, name: str) -> str:
    found = chardet.detect(
        content,
        max_bytes=_SAMPLE,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    # UTF-8 needs no confidence, since other bytes fail to decode as it.
    if not found["encoding"] or (found["encoding"] != "utf-8" and found["confidence"] < _LEAST_CONFIDENCE):
        raise FileError(f"{name} is damaged, or is not a text file; give --encoding to read it, or to find the damage")
    return found["encoding"]
