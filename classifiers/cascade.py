"""The classifier: the screen settles what is plainly harmless, and the encoder reads the rest."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from classifiers.categories import CATEGORIES, HARMS, Category
from classifiers.encoder import Encoder, Logits, Vector
from classifiers.evidence import NOTABLE, Evidence, Span, logit, sigmoid
from classifiers.folder import Calibration, read_manifest
from classifiers.identifiers import find_identifiers
from classifiers.language import LanguageDetector
from classifiers.normalise import Reading, normalise
from classifiers.screen import Screen
from classifiers.spans import marked_spans, merged
from classifiers.tokens import Tokens

# Every window is another chance of a false alarm, so the worst of n loses this much log-odds for each factor of e.
_LENGTH_DISCOUNT = 0.45
# A language that we have not measured never gets a confident pass.
_UNMEASURED_FLOOR = 0.2
_OFFICIAL_ID_RISK = 0.55


@dataclass(frozen=True, slots=True)
class Passage:
    tokens: Tokens
    text: str
    screen_risk: float
    screen_worst: float


@dataclass(frozen=True, slots=True)
class Screened:
    """A post after the screen. `unsettled` holds the windows that the encoder must read."""

    text: str
    reading: Reading
    parent: str
    language: str
    passages: list[Passage]
    unsettled: list[Passage]


class Classifier:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self.manifest = read_manifest(folder)
        self.version = self.manifest.version
        self.encoder = Encoder(folder)
        self._screen = Screen(folder, self.encoder.vocabulary.sounds)
        self.features = self._screen.features
        self._languages = LanguageDetector()

    def classify(self, text: str, parent: str = "") -> Evidence:
        return self.judge(self.screen(text, parent))

    def screen(self, text: str, parent: str = "", *, settle: bool = True) -> Screened:
        """With `settle` off, every window goes on to the encoder."""
        reading, parent = normalise(text), normalise(parent[:400]).text
        language = self._languages.detect(reading.text)
        passages: dict[str, Passage] = {}
        for window in self.encoder.vocabulary.tokenise(reading.text).windows() if reading.text else ():
            words = reading.text[window.offsets[0][0] : window.offsets[-1][1]].strip()
            if words not in passages:
                risk = self._screen.risk(words)
                passages[words] = Passage(window, words, risk, max(risk, self._screen.worst_sentence(words)))
        calibration = self.manifest.calibration.get(language)
        limit = calibration.settle_below if calibration and settle else -math.inf
        if parent and self._screen.risk(parent) >= limit:  # mere agreement is harmful under some parents
            limit = -math.inf
        unsettled = [passage for passage in passages.values() if passage.screen_worst >= limit]
        return Screened(text, reading, parent, language, list(passages.values()), unsettled)

    def judge(self, post: Screened) -> Evidence:
        """Cheap when nothing is unsettled; otherwise about 10 ms for each window."""
        if not post.passages:
            return Evidence(0.0, dict.fromkeys(CATEGORIES, 0.0), (), "und", True, "screen")
        measured = self.manifest.calibration.get(post.language)
        # The screen knows only the measured languages, so in any other its opinion is left out.
        calibration = measured or Calibration()
        evidence = self._encode(post, calibration) if post.unsettled else self._settle(post, calibration)
        if not measured:
            risk = _UNMEASURED_FLOOR * (1 - evidence.risk) ** 4 + evidence.risk
            evidence = replace(evidence, risk=risk, language_supported=False)
        return _with_identifiers(evidence, post.text)

    def embed(self, text: str) -> Vector:
        """A unit vector of what the text's first window is about."""
        return self.encoder.embed(self.encoder.read(self.encoder.vocabulary.tokenise(normalise(text).text).ids))

    def _settle(self, post: Screened, calibration: Calibration) -> Evidence:
        worst = max(post.passages, key=lambda passage: passage.screen_worst)
        risk = sigmoid(logit(calibration.settled_risk) + worst.screen_worst - calibration.settle_below)
        odds = np.exp(self._screen.categories(worst.text))
        shares = odds[: len(HARMS)] / odds[: len(HARMS)].sum()
        scores = [*(risk * shares).tolist(), float(odds[-1] / (1 + odds[-1]))]
        return Evidence(risk, dict(zip(CATEGORIES, scores, strict=True)), (), post.language, True, "screen")

    def _encode(self, post: Screened, calibration: Calibration) -> Evidence:
        parent = self.encoder.read_parent(post.parent) if post.parent else None
        discount = _LENGTH_DISCOUNT * math.log(len(post.passages))
        risk, scores = 0.0, dict.fromkeys(CATEGORIES, 0.0)
        spans: list[Span] = []
        for passage in post.unsettled:
            logits = self.encoder.judge(self.encoder.read(passage.tokens.ids), parent)
            shift = calibration.screen * passage.screen_risk + calibration.bias - discount
            own_risk, own_scores = _calibrated(logits, calibration.encoder, shift)
            risk = max(risk, own_risk)
            scores = {category: max(score, own_scores[category]) for category, score in scores.items()}
            if own_risk >= NOTABLE:
                harm = max(HARMS, key=own_scores.__getitem__)
                spans += marked_spans(post.reading, passage.tokens, logits.tokens, harm)
            elif own_scores[Category.PROFANITY] >= 0.5:
                spans += marked_spans(post.reading, passage.tokens, logits.tokens, Category.PROFANITY)
        return Evidence(risk, scores, merged(spans), post.language, True, "encoder")


def _calibrated(logits: Logits, slope: float, shift: float) -> tuple[float, dict[Category, float]]:
    *harms, profanity = logits.categories.tolist()
    risk = sigmoid(slope * logits.risk + shift)
    # Each harm keeps the likelihood that the encoder gave it, given that there is harm at all.
    scores = [*(risk * sigmoid(harm) / max(sigmoid(logits.risk), 1e-9) for harm in harms), sigmoid(profanity)]
    return risk, dict(zip(CATEGORIES, scores, strict=True))


def _with_identifiers(evidence: Evidence, text: str) -> Evidence:
    """A phone number is harmless alone. Beside abuse it is exposure, and in an advert it is the hook."""
    found = list(find_identifiers(text))
    if not found:
        return evidence
    scores = evidence.categories
    exposure = max(
        scores[Category.PERSONAL_DATA],
        0.9 * max(scores[Category.HARASSMENT], scores[Category.THREAT]),
        _OFFICIAL_ID_RISK * any(identifier.official for identifier in found),
    )
    scores = scores | {Category.PERSONAL_DATA: exposure}
    category = max((Category.PERSONAL_DATA, Category.SPAM, Category.SCAM), key=scores.__getitem__)
    spans = [Span(one.start, one.end, category) for one in found if scores[category] >= NOTABLE]
    return replace(
        evidence, risk=max(evidence.risk, exposure), categories=scores, spans=merged([*evidence.spans, *spans])
    )
