"""The one shape that every suite's findings take."""

import base64
import json
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from evaluation.metrics import Figure

WORST_CASES = 20

# None is a figure that was not measured.
Cell = Figure | float | int | str | None
Cells = dict[str, Cell]


@dataclass(frozen=True)
class Table:
    rows: dict[str, Cells]
    note: str = ""

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for row in self.rows.values() for column in row))

    def lines(self) -> list[list[str]]:
        return [[name, *(shown(row.get(column, "")) for column in self.columns)] for name, row in self.rows.items()]


@dataclass(frozen=True)
class Chart:
    title: str
    svg: bytes

    @property
    def address(self) -> str:
        return f"data:image/svg+xml;base64,{base64.b64encode(self.svg).decode()}"


@dataclass
class Report:
    suite: str
    about: str
    tables: dict[str, Table] = field(default_factory=dict)
    charts: list[Chart] = field(default_factory=list)
    cases: dict[str, list[Cells]] = field(default_factory=dict)
    """Lists of single posts, such as the worst. The page shows the start of each."""

    def write(self, folder: Path) -> None:
        made = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        content = {
            "suite": self.suite,
            "about": self.about,
            "made": made,
            "tables": {title: table.rows for title, table in self.tables.items()},
            "notes": {title: table.note for title, table in self.tables.items() if table.note},
            "cases": self.cases,
        }
        text = json.dumps(content, ensure_ascii=False, indent=1, default=asdict)
        (folder / "report.json").write_text(text, encoding="utf-8", errors="replace")
        pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
        page = pages.get_template("report.html").render(report=self, made=made, shown=shown, most=5 * WORST_CASES)
        (folder / "report.html").write_text(page, encoding="utf-8", errors="replace")


def shown(cell: Cell) -> str:
    if cell is None:
        return "not measured"
    return f"{cell:.3f}" if isinstance(cell, float) else f"{cell:,}" if isinstance(cell, int) else str(cell)
