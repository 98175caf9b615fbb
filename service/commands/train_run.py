"""What `fencun train` does around the training code: reading files, showing progress, keeping checkpoints apart."""

import asyncio
import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from rich.progress import TaskID

from classifiers.categories import CATEGORIES, HARMS
from classifiers.folder import locate, read_manifest
from classifiers.near_duplicates import families
from classifiers.training.examples import Example, held_out
from classifiers.training.placeholders import unmask
from evaluation.posts import is_checked, labelled_rows, labels_of, post_of
from readers.rows import Row, RowFile
from service.commands.shared import err, progress_bar
from service.errors import SetupError

_FEWEST = 20
_HELD_OUT = 0.15


def adapt_model(
    model: str | None,
    files: list[Path],
    unlabelled: list[Path],
    out: Path,
    epochs: int,
    learning_rate: float,
    column: str | None,
    encoding: str | None,
) -> None:
    base = locate(model)
    if out.resolve() == base.resolve():
        raise SetupError("--out is the model being adapted; name another folder")
    rows = [row for path in files for row in labelled_rows(path, column, encoding) if row.text.strip()]
    checked = list(filter(is_checked, rows))
    kin = families([[row.text, str(row.fields.get("origin") or row.text)] for row in checked])
    # With a prefix, since `fencun data export` has already set aside the families that the bare name would choose.
    examples = [_example(row, held_out(f"dev/{name}", _HELD_OUT)) for row, name in zip(checked, kin, strict=True)]
    if len(examples) < len(rows):
        err.print(f"Left out {len(rows) - len(examples):,} examples that are marked unchecked.")
    harmful = sum(example.harmful for example in examples)
    if len(examples) < _FEWEST or harmful in (0, len(examples)):
        raise SetupError(
            f"training needs {_FEWEST} posts or more, of both labels; found {len(examples)}, {harmful} harmful"
        )
    sources = (RowFile(path, None if path.suffix == ".txt" else column, encoding) for path in unlabelled)
    posts = [unmask(post_of(row).text) for source in sources for row in source if row.text.strip()]
    # Checkpoints of a run on other inputs must never be resumed.
    inputs = repr((read_manifest(base).version, examples, posts, epochs, learning_rate))
    work = _prepare(out, hashlib.sha256(inputs.encode()).hexdigest()[:12])
    from classifiers.training.adapting import adapt

    with _progress() as progress:
        adapted = adapt(base, examples, posts, out, work, epochs, learning_rate, progress)
    if adapted.held_out:
        print(f"Accuracy on {adapted.held_out} held-out posts: {adapted.before:.3f} before, {adapted.after:.3f} after.")


def build_model(recipe: Path | None, data: Path, base: str | None, out: Path) -> None:
    start = locate(base) if base else None
    if start and out.resolve() == start.resolve():
        raise SetupError("--out is the model to start from; name another folder")
    work = _prepare(out, "recipe")
    from classifiers.cascade import Classifier
    from classifiers.training.building import build
    from classifiers.training.calibrating import calibration_mix
    from classifiers.training.recipe import BUNDLED_RECIPE
    from evaluation.fusion_fitting import fit_agent, lexicon_examples

    with _progress() as progress:
        pools = build(recipe or BUNDLED_RECIPE, data, lexicon_examples(), start, out, work, progress)
        asyncio.run(fit_agent(Classifier(out), out, calibration_mix(pools), progress))


def _prepare(out: Path, run: str) -> Path:
    if not all(map(find_spec, ("torch", "sentence_transformers", "onnx", "pypinyin", "wordfreq"))):
        raise SetupError("training needs the `train` extra: in the checkout, run pip install '.[train]'")
    work = out / "checkpoints" / run
    if any(work.glob("*.pt")):
        err.print(f"Resuming from {work}")
    work.mkdir(parents=True, exist_ok=True)
    return work


def _example(row: Row, dev: bool) -> Example:
    """If a harmful row names no category, all of its categories are left unlabelled."""
    (harmful, named), post = labels_of(row), post_of(row)
    known = CATEGORIES if named else () if harmful else HARMS
    categories = {category: float(category in named) for category in known}
    return Example(unmask(post.text), float(harmful), categories, unmask(post.parent), dev=dev)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar at a terminal; in a log, a line for each tenth."""
    tasks: dict[str, TaskID] = {}
    with progress_bar() as bar:

        def show(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bar.add_task(stage, total=total)
            bar.update(tasks[stage], completed=done)
            if bar.disable and 10 * done // total > 10 * (done - 1) // total:
                err.print(f"{stage}: {done}/{total}")

        yield show
