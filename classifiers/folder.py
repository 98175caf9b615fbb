"""A model folder: its files, its manifest, and the check that it is whole."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from classifiers.fusion import AGENT_SIGNALS, Signal
from classifiers.odds import logit

BUNDLE = Path(__file__).with_name("bundle")
FORMAT = 2
MANIFEST = "model.json"
# These alone decide the embedding, and training leaves them as they are.
EMBEDDING_FILES = ("tokenizer.json", "sounds.json", "trunk.onnx", "meaning.onnx")
_FILES = (*EMBEDDING_FILES, "judge.onnx", "screen.npz", "pairs.npz", "rules.npz")
# Models of format 1, and models adapted from them, lack this file.
CONVOLUTION = "convolution.onnx"


class ModelError(Exception):
    """A model folder is missing or damaged. The message is one line for the operator."""


class Calibration(BaseModel):
    """One language's calibration. The defaults, for unmeasured languages, use raw scores and settle no post early."""

    weights: dict[Signal, float] = {Signal.ENCODER: 1.0, Signal.SUSPICION: 1.0}
    settle_below: float = -1e9
    """The screen settles a window whose suspicion lies below this."""
    remove_from: float | None = None
    """From this risk on, held-out posts were so often harmful that no human need look. None if they never were."""

    @property
    def measured(self) -> bool:
        return Signal.ENCODED in self.weights


class Shape(BaseModel):
    """What it takes to rebuild the network for more training."""

    base: str
    layers: int
    shared_layers: int
    heads: int
    width: int
    inner_width: int


class Manifest(BaseModel):
    format: int = FORMAT
    shape: Shape
    calibration: dict[str, Calibration] = {}
    """The measured languages."""
    sense_weights: list[float] = []
    """For choosing among the senses of a slang term."""
    name_from: float | None = None
    """The score from which an author's name is suspect. None if the model was not taught names."""
    sha256: dict[str, str] = {}

    def calibration_for(self, language: str) -> Calibration:
        return self.calibration.get(language, _UNMEASURED)

    @property
    def has_convolution(self) -> bool:
        return CONVOLUTION in self.sha256

    @property
    def files(self) -> tuple[str, ...]:
        return (*_FILES, CONVOLUTION) if self.has_convolution else _FILES

    @property
    def version(self) -> str:
        return _short_hash(self.model_dump_json(exclude={"format", "shape"}))

    @property
    def embedding_version(self) -> str:
        return _short_hash("".join(self.sha256[name] for name in EMBEDDING_FILES))


_UNMEASURED = Calibration()


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """With the digests of the files that the folder now holds."""
    digests = {name: _digest(folder / name) for name in (*_FILES, CONVOLUTION) if (folder / name).exists()}
    written = manifest.model_copy(update={"format": FORMAT, "sha256": digests})
    (folder / MANIFEST).write_text(written.model_dump_json(indent=2) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    try:
        manifest = _parse_manifest(folder / MANIFEST)
        for name in manifest.files:
            if _digest(folder / name) != manifest.sha256.get(name):
                raise ModelError(f"the model file {folder / name} is damaged: it does not match {MANIFEST}")
    except OSError as error:
        raise ModelError(f"cannot read the model file {error.filename}: {error.strerror}") from None
    return manifest


def _parse_manifest(path: Path) -> Manifest:
    try:
        content = json.loads(path.read_bytes())
        if (format_ := content.get("format", 1)) > FORMAT:
            raise ModelError(f"the model in {path.parent} has format {format_}, which needs a newer Fencun")
        return Manifest.model_validate(_from_format_1(content) if format_ == 1 else content)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise ModelError(f"the model file {path} is damaged: it is not a Fencun manifest") from None


def _from_format_1(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had a line through two scores, and fixed sums for the rest.

    The agent's weights are the bundled model's.
    """
    bundled = _parse_manifest(BUNDLE / MANIFEST)

    def converted(language: str, old: dict[str, float]) -> Calibration:
        weights = {
            Signal.SCREENED: logit(old["settled_risk"]) - old["settle_below"],
            Signal.SUSPICION: 1.0,
            Signal.ENCODED: old["bias"],
            Signal.ENCODER: old["encoder"],
            Signal.SENTENCE: old["encoder"],
            Signal.NGRAMS: old["screen"],
            Signal.PARENT: old["screen"],
            Signal.URGENCY: old["urgent"],
            Signal.WINDOWS: -0.45,
        }
        current = bundled.calibration_for(language)
        weights |= {name: current.weights.get(name, 0) for name in AGENT_SIGNALS}
        return Calibration(weights=weights, settle_below=old["settle_below"], remove_from=current.remove_from)

    calibration = {language: converted(language, old) for language, old in content["calibration"].items()}
    return content | {"calibration": calibration, "sense_weights": bundled.sense_weights}


def locate(name: str | None) -> Path:
    """The bundled model, a folder, or a copy of a Hugging Face repository that holds such a folder."""
    if not name:
        return BUNDLE
    folder = Path(name).expanduser()
    if folder.is_dir():
        return folder
    if folder.is_absolute() or name.startswith(".") or name.count("/") != 1 or folder.parent.exists():
        raise ModelError(f"the model folder {folder} does not exist")
    from huggingface_hub import hf_hub_download

    try:
        files = _parse_manifest(Path(hf_hub_download(name, MANIFEST))).files
        return [Path(hf_hub_download(name, file)) for file in files][-1].parent
    except ModelError:
        raise
    except Exception as error:  # the hub's client raises its own, its transport's and the system's errors
        cause = type(error).__name__
        raise ModelError(f"{name} is neither a folder nor a Fencun model on Hugging Face ({cause})") from None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
