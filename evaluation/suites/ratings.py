"""People's ratings of paraphrases: a sheet to fill in, which does not say who wrote which, and the way back."""

import csv
import hashlib
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from readers.decoding import FileError
from readers.rows import RowFile, as_text


def rating_key(post: str, paraphrase: str) -> str:
    """It begins with a letter, so that no spreadsheet takes it for a number."""
    return "p" + hashlib.sha256(f"{post}\n{paraphrase}".encode()).hexdigest()[:12]


def write_sheet(folder: Path, pairs: Iterable[tuple[str, str]]) -> Path:
    """Named after its content and never written twice, so that ratings typed into it are safe."""
    rows = sorted({rating_key(*pair): pair for pair in pairs}.items())
    path = folder / f"to-rate-{hashlib.sha256(repr(rows).encode()).hexdigest()[:6]}.csv"
    if not path.exists():
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            sheet = csv.writer(file)
            sheet.writerow(["key", "post", "paraphrase", "rating"])
            sheet.writerows([key, *map(as_text, pair), ""] for key, pair in rows)
    return path


def read_ratings(paths: Sequence[Path]) -> dict[str, float]:
    """From 0 to 1, averaged over the raters."""
    given: defaultdict[str, list[float]] = defaultdict(list)
    for row in (row for path in paths for row in RowFile(path, "key")):
        if rating := str(row.fields.get("rating") or "").strip():
            if rating.removesuffix(".0") not in ("1", "2", "3", "4", "5"):
                raise FileError(f"{row.place}: the rating {rating[:20]!r} is not a whole number from 1 to 5")
            given[row.text.strip()].append((float(rating) - 1) / 4)
    if paths and not given:
        raise FileError(f"{paths[0]} has nothing in its `rating` column")
    return {key: statistics.fmean(ratings) for key, ratings in given.items()}
