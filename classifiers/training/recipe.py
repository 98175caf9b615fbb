"""What to train on, and for how long."""

import codecs
import gzip
import json
import zlib
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from classifiers.categories import Category

BUNDLED_RECIPE = Path(__file__).with_name("recipe.yaml")
WRITTEN = Path(__file__).with_name("written")


class RecipeError(ValueError):
    """A recipe, or data that it names, cannot be read."""


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Source(_Strict):
    files: str
    """A glob: in the data folder's train/ for `public`, and beside the recipe for the others."""
    format: Literal["public", "written", "names", "labels", "lexicon"] = "public"
    """`names` are written display names.

    `labels` are for real posts of the data folder. `lexicon` is the examples of the slang that the caller gives.
    """
    rows: list[int]
    """How many rows each round draws. A round goes on where the last one stopped, and wraps around."""
    only: dict[str, list[str | int]] = {}
    without: dict[str, list[str | int]] = {}
    """Keep, or drop, the rows whose field has one of these values."""
    harm: list[Category] = []
    """The categories of a harmful row that names none."""
    unknown: list[Category] = []
    """Categories that the set was not labelled for, although they occur in it."""
    risk: tuple[float | None, float | None] = (0.0, 1.0)
    """The risk that labels 0 and 1 stand for under our policy, which is not the set's own."""
    parents: float = 0.0
    """The share of rows that keep their parent."""
    everyday: bool = False
    """Ordinary traffic: the filler that harm is buried in."""
    calibration: float = 0.0
    """The weight of each of its held-out rows in the mix that the risk is fitted to."""


class Round(_Strict):
    learning_rate: float
    disguised: float = 0.2
    """The share of posts that are replaced by a disguised copy."""
    respelled: float = 0.0
    """The share that then goes through the respeller, as all do in service."""


class Start(_Strict):
    """A sentence encoder that has not been fine-tuned."""

    base: str
    vocabulary_size: int
    shared_layers: int


class Recipe(_Strict):
    start: Start | str
    """Or another recipe, beside this one, whose model is trained further."""
    seed: int = 0
    rounds: list[Round]
    averaged_rounds: int = 1
    """The weights are averaged over this many last rounds, which undoes most of what each forgot."""
    distilled: int = 0
    """How many unlabelled posts the encoder scores for the screen to learn from."""
    also_distilled: list[str] = []
    """Public sets whose posts count as unlabelled for that, since their own labels answer another question."""
    rules: str
    """The files of invented rules that the matcher for own rules learns from: a pattern, from the recipe's folder."""
    sources: list[Source]


def load_recipe(path: Path) -> Recipe:
    try:
        return Recipe.model_validate(yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        raise RecipeError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None


def read_lines(path: Path, shape: type[BaseModel]) -> list[dict[str, Any]]:
    """A JSON Lines file, gzipped or not, that a recipe needs. Each row has that shape, and may have more."""
    try:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise RecipeError(f"{path} is damaged: {error}") from None
    rows = []
    for number, line in enumerate(content.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        if line.strip():
            try:
                shape.model_validate(row := json.loads(line))
            except ValidationError as error:
                first = error.errors()[0]
                raise RecipeError(
                    f"{path}, line {number}: {'.'.join(map(str, first['loc']))}: {first['msg']}"
                ) from None
            except ValueError:
                raise RecipeError(f"{path}, line {number}: not JSON in UTF-8") from None
            rows.append(row)
    return rows
