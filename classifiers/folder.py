"""A model folder: its files, its manifest, and the check that it is whole."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, ValidationError

BUNDLE = Path(__file__).with_name("bundle")
FORMAT = 1
MANIFEST = "model.json"
# These alone decide the embedding, and training leaves them as they are.
EMBEDDING_FILES = ("tokenizer.json", "sounds.json", "trunk.onnx", "meaning.onnx")
FILES = (*EMBEDDING_FILES, "judge.onnx", "screen.npz", "pairs.npz", "rules.npz")


class ModelError(Exception):
    """A model folder is missing or damaged. The message is one line for the operator."""


class Calibration(BaseModel):
    """For one language: the log-odds of harm as a line through the encoder's and the screen's."""

    encoder: float = 1.0
    screen: float = 0.0
    bias: float = 0.0
    urgent: float = 0.0
    """Added as far as the harm is a threat or self-harm."""
    settle_below: float = -1e9
    """The screen settles a passage whose suspicion lies below this."""
    settled_risk: float = 0.0
    """The risk of a passage that the screen only just settles."""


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
    calibration: dict[str, Calibration]
    """The measured languages."""
    sha256: dict[str, str]

    @property
    def version(self) -> str:
        return _short_hash(self.model_dump_json(include={"calibration", "sha256"}))

    @property
    def embedding_version(self) -> str:
        return _short_hash("".join(self.sha256[name] for name in EMBEDDING_FILES))


def write_manifest(folder: Path, shape: Shape, calibration: dict[str, Calibration]) -> None:
    manifest = Manifest(shape=shape, calibration=calibration, sha256={name: _digest(folder / name) for name in FILES})
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST).read_text(encoding="utf-8-sig"))
        if manifest.format > FORMAT:
            raise ModelError(f"the model in {folder} has format {manifest.format}, which needs a newer Fencun")
        for name in FILES:
            if _digest(folder / name) != manifest.sha256.get(name):
                raise ModelError(f"the model file {folder / name} is damaged: it does not match {MANIFEST}")
    except OSError as error:
        raise ModelError(f"cannot read the model file {error.filename}: {error.strerror}") from None
    except (ValidationError, UnicodeDecodeError):
        raise ModelError(f"the model file {folder / MANIFEST} is damaged: it is not a Fencun manifest") from None
    return manifest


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
        return [Path(hf_hub_download(name, file)) for file in (MANIFEST, *FILES)][-1].parent
    except Exception as error:  # the hub's client raises its own, its transport's and the system's errors
        cause = type(error).__name__
        raise ModelError(f"{name} is neither a folder nor a Fencun model on Hugging Face ({cause})") from None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
