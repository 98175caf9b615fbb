"""Adapt a model to a community's own labels."""

import random
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from classifiers.cascade import Classifier
from classifiers.folder import EMBEDDING_FILES, Calibration, write_manifest
from classifiers.respelling import Respeller
from classifiers.training.augment import augment
from classifiers.training.building import map_with_progress, score_all, teach
from classifiers.training.calibrating import Scored
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.export import export, restore
from classifiers.training.fitting import Progress, fit
from classifiers.training.recipe import WRITTEN
from classifiers.training.screen_fitting import adapt_screen
from classifiers.training.sources import read_written
from classifiers.training.tables import Tables

_WRITTEN = WRITTEN / "train"
_RESPELLED = 0.8
_FEWEST_TO_CALIBRATE = 200
_MOST_UNLABELLED = 20_000


@dataclass(frozen=True)
class Adapted:
    """Accuracy at risk 0.5 on the labelled posts that were held out of training."""

    held_out: int
    before: float | None
    after: float | None


def adapt(
    base: Path,
    labelled: Sequence[Example],
    unlabelled: Sequence[str],
    out: Path,
    work: Path,
    epochs: int,
    learning_rate: float,
    progress: Progress,
) -> Adapted:
    torch.manual_seed(0)
    rng, before = random.Random(0), Classifier(base)
    network, vocabulary = restore(base, before.manifest.shape)
    disguiser = Disguiser(vocabulary.sounds, Tables(), Respeller(base, vocabulary.sounds))
    dev, train = [one for one in labelled if one.dev], [one for one in labelled if not one.dev]
    # Rehearsing what the model was first taught keeps it from forgetting the harms that these labels lack.
    written = [example for path in sorted(_WRITTEN.rglob("*.txt")) for example in read_written(path) if not example.dev]

    if unlabelled:
        # The model's opinion of the community's own posts, held steady under disguise, teaches it their words.
        posts = [Example(text, None) for text in rng.sample(unlabelled, min(len(unlabelled), _MOST_UNLABELLED))]
        taught = list(map_with_progress(lambda post: teach(before.encoder, post), posts, "reading", progress))
        fit(
            network,
            augment(taught, [], disguiser, 0.5, _RESPELLED, rng),
            vocabulary,
            learning_rate / 2,
            work / "warm-up.pt",
            progress,
        )
    passes = [[*train, *rng.sample(written, min(len(train) // 2, len(written)))] for _ in range(epochs)]
    examples = [example for one in passes for example in augment(one, [], disguiser, 0.15, _RESPELLED, rng)]
    fit(network, examples, vocabulary, learning_rate, work / "labels.pt", progress)

    export(network, vocabulary, out)
    for name in (*EMBEDDING_FILES, "pairs.npz", "rules.npz"):  # unchanged, and so stored vectors stay valid
        shutil.copyfile(base / name, out / name)
    adapt_screen(
        [*train, *rng.sample(written, min(max(2 * len(train), 2000), len(written)))], vocabulary.sounds, base, out
    )
    write_manifest(out, before.manifest.shape, before.manifest.calibration)
    scored = score_all(Classifier(out), dev, "calibrating", progress)
    calibration = {
        language: _recalibrated(old, [row for row in scored if row.language == language])
        for language, old in before.manifest.calibration.items()
    }
    write_manifest(out, before.manifest.shape, calibration)
    return Adapted(len(dev), _accuracy(before, dev), _accuracy(Classifier(out), dev))


def _recalibrated(old: Calibration, rows: list[Scored]) -> Calibration:
    """Given enough posts, on the community's own mix. The screen never settles more than it did."""
    harmful = np.array([row.harmful for row in rows], dtype=bool)
    lowest = min((row.suspicion for row in rows if row.harmful and row.encoder > 0), default=np.inf)
    changes = {"settle_below": min(old.settle_below, lowest)}
    if len(rows) >= _FEWEST_TO_CALIBRATE and 20 <= harmful.sum() <= len(rows) - 20:
        line = LogisticRegression(C=10).fit([[row.encoder, row.screen] for row in rows], harmful)
        if line.coef_[0][0] > 0:
            changes |= dict(
                zip(("encoder", "screen", "bias"), [*line.coef_[0].tolist(), float(line.intercept_[0])], strict=True)
            )
    return old.model_copy(update=changes)


def _accuracy(classifier: Classifier, examples: Sequence[Example]) -> float | None:
    right = [(classifier.classify(one.text, one.parent).risk >= 0.5) == one.harmful for one in examples]
    return sum(right) / len(right) if right else None
