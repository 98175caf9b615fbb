"""From a recipe to a model folder."""

import shutil
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import torch

from classifiers.cascade import Classifier
from classifiers.encoder import Embedding, Encoder
from classifiers.folder import EMBEDDING_FILES, Manifest, read_manifest, write_manifest
from classifiers.language import LanguageDetector
from classifiers.parsing.post import own_words
from classifiers.training.calibrating import (
    MEASURED_LANGUAGES,
    Weighted,
    calibrate,
    calibration_mix,
    name_threshold,
    score,
)
from classifiers.training.disguise import Disguiser
from classifiers.training.encoder_run import train_encoder, untrained
from classifiers.training.examples import Example
from classifiers.training.export import export, restore, shape_of
from classifiers.training.labels import read_posts
from classifiers.training.progress import Progress, map_with_progress
from classifiers.training.recipe import Recipe, RecipeError, Start, load_recipe
from classifiers.training.rule_fitting import fit_rules
from classifiers.training.screen_fitting import fit_screen
from classifiers.training.sources import Pool, read_pools
from classifiers.training.tables import read_tables

_CHATTER_OF_A_SOURCE, _REAL_POSTS = 150, 5000


def build(
    recipe_file: Path,
    data: Path,
    lexicon: Sequence[Example],
    base: Path | None,
    out: Path,
    work: Path,
    progress: Progress,
) -> list[Pool]:
    """`data` holds train/, unlabelled/ and tables/.

    `base` stands in for the model of the recipe that this one starts from.
    """
    recipe = load_recipe(recipe_file)
    pools, tables = read_pools(recipe, recipe_file.parent, data, lexicon), read_tables(data / "tables")
    rule_files = sorted(recipe_file.parent.glob(recipe.rules))
    if not rule_files:
        raise RecipeError(f"{recipe_file}: no file matches the rules' pattern {recipe.rules}")
    _check_languages(calibration_mix(pools))
    torch.manual_seed(recipe.seed)
    if isinstance(recipe.start, Start):
        base, (network, vocabulary) = work, untrained(recipe.start, pools, tables, work)
        shape, kept = shape_of(network, recipe.start.base), ["pairs.npz"]
    else:
        if not base:
            base = work / "start"
            (base / "checkpoints").mkdir(parents=True, exist_ok=True)
            build(recipe_file.with_name(recipe.start), data, lexicon, None, base, base / "checkpoints", progress)
        # The embedding stays as it is to the byte, so that stored vectors stay valid.
        shape, kept = read_manifest(base).shape, ["pairs.npz", *EMBEDDING_FILES]
        network, vocabulary = restore(base, shape)
    train_encoder(network, vocabulary, recipe, pools, tables, base, work, progress)
    export(network, vocabulary, out)
    for name in kept:
        shutil.copyfile(base / name, out / name)

    unlabelled = unlabelled_posts(recipe, data, pools) if recipe.distilled else []
    fit_screen(pools, unlabelled, recipe.distilled, network, Disguiser(vocabulary.sounds, tables), out, progress)
    fit_rule_matcher(rule_files, pools, out, progress)
    calibrate_folder(out, Manifest(shape=shape), pools, progress)
    return pools


def unlabelled_posts(recipe: Recipe, data: Path, pools: list[Pool]) -> list[str]:
    labelled = {row.text for pool in pools for row in (*pool.train, *pool.dev)}
    posts = chain(
        read_posts(data, folders=("unlabelled",)), *(read_posts(data, name) for name in recipe.also_distilled)
    )
    return [post["text"] for post in posts if post["text"] not in labelled and post.get("split") != "test"]


def fit_rule_matcher(rule_files: list[Path], pools: list[Pool], folder: Path, progress: Progress) -> None:
    encoder = Encoder(folder)

    def read(texts: list[str]) -> list[Embedding]:
        return [encoder.embed(own_words(text)) for text in texts]

    def harmless(pool: Pool) -> list[str]:
        return [row.text for row in pool.train if row.risk == 0 and not row.is_name]

    # With written posts among them, or the matcher would take the written rules' style for a sign of a breach.
    chatter = [
        text
        for pool in pools
        if pool.source.everyday or pool.source.format == "written"
        for text in harmless(pool)[:_CHATTER_OF_A_SOURCE]
    ]
    real = [
        text for pool in pools if pool.source.everyday and pool.source.format == "labels" for text in harmless(pool)
    ]
    progress("rules", 0, 1)
    fit_rules(rule_files, read, chatter, real[-_REAL_POSTS:], folder)
    progress("rules", 1, 1)


def calibrate_folder(folder: Path, manifest: Manifest, pools: list[Pool], progress: Progress) -> None:
    write_manifest(folder, manifest)
    classifier = Classifier(folder)
    scored = list(
        map_with_progress(lambda pair: score(classifier, *pair), calibration_mix(pools), "calibrating", progress)
    )
    calibration = {
        language: calibrate([row for row in scored if row and row.language == language])
        for language in MEASURED_LANGUAGES
    }
    write_manifest(
        folder, manifest.model_copy(update={"calibration": calibration, "name_from": name_threshold(classifier, pools)})
    )


def _check_languages(mix: list[Weighted]) -> None:
    """Fail before training, rather than hours into it, if a measured language has no held-out rows."""
    detect = LanguageDetector().detect
    for language in MEASURED_LANGUAGES:
        if all(detect(own_words(row.text)) != language for row, _ in mix):
            raise RecipeError(
                f"calibrating needs held-out rows in {language} from a source with a `calibration` weight"
            )
