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
from classifiers.encoder import Encoder, Meaning
from classifiers.evidence import sigmoid
from classifiers.folder import write_manifest
from classifiers.language import LanguageDetector
from classifiers.normalise import normalise
from classifiers.training.calibrating import MEASURED_LANGUAGES, Scored, calibrate, score
from classifiers.training.disguise import Disguiser
from classifiers.training.encoder_run import train_encoder
from classifiers.training.examples import Example
from classifiers.training.export import export, shape_of
from classifiers.training.fitting import Progress
from classifiers.training.recipe import RecipeError, load_recipe
from classifiers.training.rule_fitting import fit_rules
from classifiers.training.screen_fitting import fit_screen
from classifiers.training.sources import Pool, read_pool
from classifiers.training.tables import read_tables

Item = TypeVar("Item")
T = TypeVar("T")

_TAUGHT_ROWS = 500
_EVERYDAY_ROWS = 700
_HARD_ROWS = 600
_CHATTER_ROWS = 250


def build(recipe_file: Path, data: Path, out: Path, work: Path, progress: Progress) -> None:
    """`data` holds the public sets in train/ and the character tables in tables/."""
    recipe = load_recipe(recipe_file)
    folders = {"public": data / "train", "written": recipe_file.parent, "lexicon": recipe_file.parent}
    pools = [read_pool(source, folders[source.format], recipe.seed) for source in recipe.sources]
    rule_files = sorted(recipe_file.parent.glob(recipe.rules))
    if not rule_files:
        raise RecipeError(f"{recipe_file}: no file matches the rules' pattern {recipe.rules}")
    everyday = [row for pool in pools if pool.source.everyday for row in pool.dev[:_EVERYDAY_ROWS]]
    hard = [row for pool in pools if pool.source.hard for row in pool.dev[:_HARD_ROWS]]
    _check_languages(everyday=everyday, hard=hard)
    tables = read_tables(data / "tables")
    network, vocabulary = train_encoder(recipe, pools, tables, work, progress)
    export(network, vocabulary, out)
    shutil.copyfile(work / "pairs.npz", out / "pairs.npz")

    encoder = Encoder(out)
    rows = _screen_rows(pools, encoder, Disguiser(vocabulary.sounds, tables), random.Random(recipe.seed), progress)
    progress("screen", 0, 1)
    fit_screen(rows, vocabulary.sounds, out)
    progress("screen", 1, 1)

    def read(texts: list[str]) -> list[Meaning]:
        return [encoder.meaning(normalise(text).text) for text in texts]

    # With written posts among them, or the matcher would take the written rules' style for a sign of a breach.
    ordinary = [pool for pool in pools if pool.source.everyday or pool.source.format != "public"]
    chatter = [row.text for pool in ordinary for row in [one for one in pool.train if not one.harmful][:_CHATTER_ROWS]]
    progress("rules", 0, 1)
    fit_rules(rule_files, read, chatter, out)
    progress("rules", 1, 1)

    shape = shape_of(network, recipe.base)
    write_manifest(out, shape, {})
    classifier = Classifier(out)
    scored = [
        score_all(classifier, everyday, "everyday mix", progress),
        score_all(classifier, hard, "hard mix", progress),
    ]
    calibration = {}
    for language in MEASURED_LANGUAGES:
        usual, difficult = ([row for row in rows if row.language == language] for rows in scored)
        calibration[language] = calibrate(usual, difficult, lean=recipe.lean, urgent_lean=recipe.urgent_lean)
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


def _check_languages(**mixes: list[Example]) -> None:
    """Now, and not after hours of training."""
    detect = LanguageDetector().detect
    for mix, rows in mixes.items():
        for language in MEASURED_LANGUAGES:
            if all(detect(normalise(row.text).text) != language for row in rows):
                raise RecipeError(f"calibrating needs held-out rows in {language} from a source marked `{mix}`")


def _screen_rows(
    pools: list[Pool], encoder: Encoder, disguiser: Disguiser, rng: random.Random, progress: Progress
) -> list[Example]:
    """Labelled rows, and rows whose label is only assumed or unknown, for which the encoder is the teacher."""
    rows: list[Example] = []
    unsure: list[Example] = []
    for pool in pools:
        alone = [example for example in pool.train if not example.parent]
        if pool.source.everyday or None in pool.source.risk:
            unsure += alone[-_TAUGHT_ROWS:]
            alone = alone[:-_TAUGHT_ROWS]
        rows += [example for example in alone if example.risk is not None]
        if pool.source.format != "public":  # few, and the only source of several categories
            rows += alone + [disguiser.disguise(example, rng) for example in alone]
    rows += map_with_progress(lambda example: teach(encoder, example), unsure, "teaching the screen", progress)
    rng.shuffle(rows)
    return rows
