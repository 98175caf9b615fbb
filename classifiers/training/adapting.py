"""Adapt a model to a community's own labels."""

import random
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch

from classifiers.cascade import Classifier
from classifiers.folder import Calibration, write_manifest
from classifiers.fusion import Signal, probability_of_harm
from classifiers.parsing.post import own_words
from classifiers.respelling import Respeller
from classifiers.training.augment import augment
from classifiers.training.calibrating import Scored, calibrate, removal_threshold, score
from classifiers.training.convolution_fitting import adapt_convolution
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.export import export, restore
from classifiers.training.fitting import fit
from classifiers.training.ngram_fitting import adapt_ngrams
from classifiers.training.progress import Progress, map_with_progress
from classifiers.training.recipe import WRITTEN
from classifiers.training.screen_fitting import taught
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
    dev, train = [example for example in labelled if example.dev], [example for example in labelled if not example.dev]
    # Rehearsing what the model was first taught keeps it from forgetting the harms that these labels lack.
    written = [example for path in sorted(_WRITTEN.rglob("*.txt")) for example in read_written(path) if not example.dev]

    if unlabelled:
        # The model's opinion of the community's own posts, held steady under disguise, teaches it their words.
        posts = rng.sample(unlabelled, min(len(unlabelled), _MOST_UNLABELLED))
        read = map_with_progress(
            lambda text: replace(taught(before.encoder, own_words(text)), text=text), posts, "reading", progress
        )
        fit(
            network,
            augment(list(read), [], disguiser, 0.5, _RESPELLED, rng),
            vocabulary,
            learning_rate / 2,
            work / "warm-up.pt",
            progress,
        )
    passes = [[*train, *rng.sample(written, min(len(train) // 2, len(written)))] for _ in range(epochs)]
    examples = [example for epoch in passes for example in augment(epoch, [], disguiser, 0.15, _RESPELLED, rng)]
    fit(network, examples, vocabulary, learning_rate, work / "labels.pt", progress)

    export(network, vocabulary, out)
    for name in set(before.manifest.files) - {"judge.onnx"}:  # the embedding is unchanged, so stored vectors stay valid
        shutil.copyfile(base / name, out / name)
    rehearsed = rng.sample(written, min(max(2 * len(train), 2000), len(written)))
    adapt_ngrams([*train, *rehearsed], vocabulary.sounds, base, out)
    if before.manifest.has_convolution:
        rows = [replace(row, text=own_words(row.text)) for row in (*train * epochs, *rehearsed)]
        adapt_convolution(rows, vocabulary, base, out, progress)
    write_manifest(out, before.manifest)
    after = Classifier(out)
    scored = list(filter(None, map_with_progress(lambda row: score(after, row), dev, "calibrating", progress)))
    calibration = {
        language: _recalibrated(old, [row for row in scored if row.language == language])
        for language, old in before.manifest.calibration.items()
    }
    write_manifest(out, before.manifest.model_copy(update={"calibration": calibration}))
    return Adapted(len(dev), _accuracy(before, dev), _accuracy(Classifier(out), dev))


def _recalibrated(old: Calibration, rows: list[Scored]) -> Calibration:
    """Recalibrate on the community's own posts, if there are enough. The screen never settles more than before."""
    harmful = [row for row in rows if row.harm]
    caught = [row.suspicion for row in harmful if row.encoded.get(Signal.ENCODER, 0) > 0]
    weights = old.weights
    if len(rows) >= _FEWEST_TO_CALIBRATE and 20 <= len(harmful) <= len(rows) - 20:
        fitted = calibrate(rows).weights
        weights = weights | fitted if fitted[Signal.ENCODER] > 0 else weights
    judged = [(probability_of_harm(row.encoded, weights), row.harm > 0.5) for row in rows]
    return Calibration(
        weights=weights, settle_below=min([old.settle_below, *caught]), remove_from=removal_threshold(judged)
    )


def _accuracy(classifier: Classifier, examples: Sequence[Example]) -> float | None:
    right = [(classifier.classify(example.text, example.parent).risk >= 0.5) == example.harmful for example in examples]
    return sum(right) / len(right) if right else None
