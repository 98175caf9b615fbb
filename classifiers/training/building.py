"""From a recipe to a model folder."""

import random
import shutil
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from classifiers.cascade import Classifier
from classifiers.categories import CATEGORIES
from classifiers.encoder import Encoder, Vector
from classifiers.evidence import sigmoid
from classifiers.folder import write_manifest
from classifiers.normalise import normalise
from classifiers.screen import Features
from classifiers.training.calibrating import MEASURED_LANGUAGES, Scored, calibrate, score
from classifiers.training.disguise import Disguiser
from classifiers.training.encoder_run import train_encoder
from classifiers.training.examples import Example
from classifiers.training.export import export, shape_of
from classifiers.training.fitting import Progress
from classifiers.training.recipe import load_recipe
from classifiers.training.rule_fitting import fit_rules
from classifiers.training.screen_fitting import fit_screen
from classifiers.training.sources import Pool, read_pool
from classifiers.training.tables import read_tables

Item = TypeVar("Item")
T = TypeVar("T")

_SCREEN_ROWS = 20_000
_TAUGHT_ROWS = 500
_EVERYDAY_ROWS = 700
_HARD_ROWS = 600
_CHATTER_ROWS = 250


def build(recipe_file: Path, data: Path, out: Path, work: Path, progress: Progress) -> None:
    """`data` holds the public sets in train/ and the character tables in tables/."""
    recipe = load_recipe(recipe_file)
    folders = {"public": data / "train", "written": recipe_file.parent, "lexicon": recipe_file.parent}
    pools = [read_pool(source, folders[source.format], recipe.seed) for source in recipe.sources]
    tables = read_tables(data / "tables")
    network, vocabulary = train_encoder(recipe, pools, tables, work, progress)
    export(network, vocabulary, out)
    shutil.copyfile(work / "pairs.npz", out / "pairs.npz")

    encoder = Encoder(out)
    rows = _screen_rows(pools, encoder, Disguiser(vocabulary.sounds, tables), random.Random(recipe.seed), progress)
    progress("screen", 0, 1)
    fit_screen(rows, vocabulary.sounds, out)
    progress("screen", 1, 1)

    def embed(texts: list[str]) -> list[Vector]:
        return list(map_with_progress(lambda text: encoder.embed(normalise(text).text), texts, "rules", progress))

    chatter = [row.text for pool in pools if pool.source.everyday for row in pool.train[:_CHATTER_ROWS]]
    fit_rules(embed, chatter, Features(vocabulary.sounds), out)

    shape = shape_of(network, recipe.base)
    write_manifest(out, shape, {})
    classifier = Classifier(out)
    everyday = [row for pool in pools if pool.source.everyday for row in pool.dev[:_EVERYDAY_ROWS]]
    hard = [row for pool in pools if pool.source.hard for row in pool.dev[:_HARD_ROWS]]
    scored = [
        score_all(classifier, everyday, "everyday mix", progress),
        score_all(classifier, hard, "hard mix", progress),
    ]
    calibration = {
        language: calibrate(*([row for row in rows if row.language == language] for rows in scored), lean=recipe.lean)
        for language in MEASURED_LANGUAGES
    }
    write_manifest(out, shape, calibration)


def score_all(classifier: Classifier, examples: Sequence[Example], stage: str, progress: Progress) -> list[Scored]:
    return [row for row in map_with_progress(lambda row: score(classifier, row), examples, stage, progress) if row]


def map_with_progress(
    work: Callable[[Item], T], examples: Sequence[Item], stage: str, progress: Progress
) -> Iterable[T]:
    with ThreadPoolExecutor() as threads:
        for done, result in enumerate(threads.map(work, examples), 1):
            progress(stage, done, len(examples))
            yield result


def teach(encoder: Encoder, example: Example) -> Example:
    """The example with the encoder's opinion as its labels."""
    logits = encoder.judge(normalise(example.text).text)
    categories = dict(zip(CATEGORIES, map(sigmoid, logits.categories.tolist()), strict=True))
    return replace(example, risk=sigmoid(logits.risk), categories=categories)


def _screen_rows(
    pools: list[Pool], encoder: Encoder, disguiser: Disguiser, rng: random.Random, progress: Progress
) -> list[Example]:
    """Labelled rows, and rows whose label is only assumed or unknown, for which the encoder is the teacher."""
    rows: list[Example] = []
    unsure: list[Example] = []
    for pool in pools:
        alone = [example for example in pool.train if not example.parent][:_SCREEN_ROWS]
        if pool.source.everyday or None in pool.source.risk:
            unsure += alone[-_TAUGHT_ROWS:]
            alone = alone[:-_TAUGHT_ROWS]
        rows += [example for example in alone if example.risk is not None]
        if pool.source.format != "public":  # few, and the only source of several categories
            rows += alone + [disguiser.disguise(example, rng) for example in alone]
    rows += map_with_progress(lambda example: teach(encoder, example), unsure, "teaching the screen", progress)
    rng.shuffle(rows)
    return rows
