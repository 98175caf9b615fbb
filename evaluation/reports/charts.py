"""Charts as SVG. Their text stays text, so the reader's browser finds a font for Chinese."""

import io
import textwrap
import unicodedata
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from evaluation.metrics import Figure
from evaluation.reports.report import Cell, Chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}
_LONGEST_LINE = 28


def bars(title: str, series: Mapping[str, Mapping[str, Cell]], most: float | None = 1) -> Chart:
    """For each group that the series name, a bar for each of them that has a figure there."""
    has_legend = len(series) > 1
    groups = list(
        dict.fromkeys(
            group for series_cells in series.values() for group, cell in series_cells.items() if cell is not None
        )
    )
    series = {name: cells for name, cells in series.items() if any(cell is not None for cell in cells.values())}
    svg, thickness = io.BytesIO(), 0.8 / max(len(series), 1)
    with _axes(svg, 1.2 + len(groups) * (0.12 + 0.17 * len(series))) as axes:
        for at, (name, cells) in enumerate(series.items()):
            known = {row: cell for row, group in enumerate(groups) if isinstance(cell := cells.get(group), _Number)}
            values = [value_of(cell) for cell in known.values()]
            places = np.array(list(known)) - 0.4 + (at + 0.5) * thickness
            drawn = axes.barh(places, values, 0.9 * thickness, label=_short(name), color=f"C{at}")
            axes.bar_label(drawn, fmt="{:.2f}" if most else "{:,.0f}", padding=3, fontsize=8)
        axes.set_yticks(range(len(groups)), [_short(group) for group in groups])
        axes.invert_yaxis()
        if most:
            axes.set_xlim(0, 1.08 * most)
        else:
            axes.margins(x=0.1)
        if has_legend and series:
            axes.figure.legend(loc="outside upper center", ncols=3)
    return Chart(title, svg.getvalue())


def confusion(title: str, counts: NDArray[np.int64], labels: Sequence[str], rows: str, columns: str) -> Chart:
    """`counts` may have fewer rows than there are labels."""
    svg = io.BytesIO()
    with _axes(svg, 3.2) as axes:
        axes.pcolormesh(counts, cmap="Blues", vmin=0, vmax=1.6 * max(counts.max(), 1), edgecolors="white")
        for (row, column), count in np.ndenumerate(counts):
            axes.text(column + 0.5, row + 0.5, f"{count:,}", ha="center", va="center")
        axes.set_xticks(np.arange(counts.shape[1]) + 0.5, labels)
        axes.set_yticks(np.arange(len(counts)) + 0.5, labels[: len(counts)])
        axes.set(xlabel=columns, ylabel=rows)
        axes.invert_yaxis()
    return Chart(title, svg.getvalue())


def lines(title: str, series: Mapping[str, Sequence[tuple[float, float]]], across: str, up: str) -> Chart:
    """A series of one point makes a scatter plot."""
    svg = io.BytesIO()
    with _axes(svg, 3.4) as axes:
        for name, points in series.items():
            axes.plot([x for x, _ in points], [y for _, y in points], "o-", label=_short(name), clip_on=False)
        axes.set(xlabel=across, ylabel=up)
        axes.set_ylim(0, 1.1 * axes.get_ylim()[1])
        axes.grid(alpha=0.3)
        if series:
            axes.figure.legend(loc="outside upper center", ncols=2)
    return Chart(title, svg.getvalue())


_Number = Figure | float | int


def value_of(cell: _Number) -> float:
    return cell.value if isinstance(cell, Figure) else cell


@contextmanager
def _axes(svg: io.BytesIO, height: float) -> Iterator["Axes"]:
    import matplotlib  # only now, since the service runs suites for the audit and draws nothing
    from matplotlib.figure import Figure as Drawing

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        drawing = Drawing((6.4, height), layout="constrained")
        yield drawing.add_subplot()
        drawing.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})


def _short(label: str) -> str:
    """With nothing that XML cannot hold, and no leading underscore, which would hide it from the legend."""
    label = "".join(char if char.isprintable() else " " for char in label).lstrip("_")
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in label) > len(label) / 2
    return textwrap.fill(label, _LONGEST_LINE // (1 + wide), max_lines=2, placeholder="…")
