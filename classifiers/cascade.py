"""The classifier: the screen settles what is plainly harmless, and the encoder reads the rest."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from classifiers.categories import CATEGORIES, HARMS, URGENT, Category
from classifiers.encoder import Encoder, Logits, Meaning, Trunks, Vector
from classifiers.evidence import NOTABLE, Evidence, Span, logit, sigmoid
from classifiers.folder import Calibration, read_manifest
from classifiers.identifiers import find_identifiers
from classifiers.language import LanguageDetector
from classifiers.normalise import Reading, normalise
from classifiers.rule_matching import RuleMatcher
from classifiers.screen import Screen
from classifiers.spans import marked_spans, merged

# Every window is another chance of a false alarm, so the worst of n loses this much log-odds for each factor of e.
_LENGTH_DISCOUNT = 0.45
# A language that we have not measured never gets a confident pass.
_UNMEASURED_FLOOR = 0.2
# The screen reads a reply alone, so under a suspect parent its log-odds count for no less than this.
_REPLY_FLOOR = -1.5
_OFFICIAL_ID_RISK = 0.55
_CROWDED = 160
_SENTENCES_ALONE = 2
_SURE_ALONE = 0.6


@dataclass(frozen=True, slots=True)
class Passage:
    start: int
    text: str
    screen_risk: float
    suspicion: float
    """The screen's highest, of the whole and of each sentence."""
    screen_categories: Vector = field(compare=False)
    sentences: tuple["Passage", ...] = ()
    """In a long passage, the few that the screen likes least."""


@dataclass(frozen=True, slots=True)
class Screened:
    """A post after the screen. `unsettled` holds the windows that the encoder must read."""

    text: str
    reading: Reading
    parent: str
    parent_risk: float
    """The screen's log-odds."""
    language: str
    passages: list[Passage]
    unsettled: list[Passage]
    trunks: Trunks = field(default_factory=dict)
    gists: dict[str, Vector] = field(default_factory=dict)
    """Of the passages that the encoder has judged."""

    def unsettled_at(self, places: list[int]) -> "Screened":
        """With the windows that hold these places of the text left for the encoder too."""

        def is_read(passage: Passage) -> bool:
            start, end = self.reading.original_span(passage.start, passage.start + len(passage.text))
            return passage in self.unsettled or any(start <= place < end for place in places)

        return replace(self, unsettled=list(filter(is_read, self.passages)))

    def worst(self, most: int) -> "Screened":
        """With only so many windows left for the encoder, and one sentence of each, for a caller that cannot wait."""
        kept = sorted(self.unsettled, key=lambda passage: -passage.suspicion)[:most]
        return replace(self, unsettled=[replace(passage, sentences=passage.sentences[:1]) for passage in kept])


class Classifier:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        with ThreadPoolExecutor(1) as beside:
            languages = beside.submit(LanguageDetector)  # unpacking it takes as long as all the rest
            self.manifest = read_manifest(folder)
            self.encoder = Encoder(folder)
            self._screen = Screen(folder, self.encoder.vocabulary.sounds)
            self.rules = RuleMatcher(folder)
        self.version, self.features, self._languages = self.manifest.version, self._screen.features, languages.result()

    def classify(self, text: str, parent: str = "") -> Evidence:
        return self.judge(self.screen(text, parent))

    def screen(self, text: str, parent: str = "", *, settle: bool = True, language: str | None = None) -> Screened:
        """With `settle` off, every window goes on to the encoder."""
        reading, parent = normalise(text), normalise(parent[:400]).text
        language = language or self._languages.detect(reading.text)
        passages: dict[str, Passage] = {}
        for start, end in self.encoder.vocabulary.windows(reading.text):
            words = reading.text[start:end]
            if words not in passages:
                passages[words] = self._passage(start, words)
        calibration = self.manifest.calibration.get(language)
        limit = calibration.settle_below if calibration and settle else -math.inf
        parent_risk, parent_suspicion = self._screen.read(parent)[:2] if parent else (-math.inf, -math.inf)
        if parent_suspicion >= limit:  # mere agreement is harmful under some parents
            limit = -math.inf
        unsettled = [passage for passage in passages.values() if passage.suspicion >= limit]
        return Screened(text, reading, parent, parent_risk, language, list(passages.values()), unsettled)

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

    def gist(self, post: Screened) -> Vector:
        """How the encoder judged the post's first window, in more detail than its scores."""
        text = post.passages[0].text if post.passages else ""
        if text not in post.gists:
            post.gists[text] = self.encoder.judge(text, self.encoder.read_parent(post.parent), post.trunks).gist
        return post.gists[text]

    def embed(self, text: str, trunks: Trunks | None = None) -> Vector:
        return self.meaning(text, trunks).vector

    def meaning(self, text: str, trunks: Trunks | None = None) -> Meaning:
        """Of the text's first window."""
        return self.encoder.meaning(normalise(text).text, trunks)

    def _passage(self, start: int, words: str) -> Passage:
        whole, ranked = self._screen.read(words.strip()), self._screen.sentences(words)
        sentences = tuple(Passage(start + at, text, *own) for own, at, text in ranked[:_SENTENCES_ALONE])
        worst = max([whole.suspicion, *(sentence.suspicion for sentence in sentences)])
        return Passage(
            start, words, whole.risk, worst, whole.categories, sentences if len(words.encode()) > _CROWDED else ()
        )

    def _settle(self, post: Screened, calibration: Calibration) -> Evidence:
        worst = max(post.passages, key=lambda passage: passage.suspicion)
        risk = sigmoid(logit(calibration.settled_risk) + worst.suspicion - calibration.settle_below)
        if worst.suspicion >= calibration.settle_below:  # left unread for want of time
            risk = sigmoid(max(one.screen_risk for one in (worst, *worst.sentences)) + calibration.bias)
        odds = np.exp(worst.screen_categories)
        shares = odds[: len(HARMS)] / odds[: len(HARMS)].sum()
        scores = [*(risk * shares).tolist(), float(odds[-1] / (1 + odds[-1]))]
        return Evidence(risk, dict(zip(CATEGORIES, scores, strict=True)), (), post.language, True, "screen")

    def _encode(self, post: Screened, calibration: Calibration) -> Evidence:
        parent = self.encoder.read_parent(post.parent)
        discount = _LENGTH_DISCOUNT * math.log(len(post.passages))
        least = min(post.parent_risk, _REPLY_FLOOR)
        risk, scores = 0.0, dict.fromkeys(CATEGORIES, 0.0)
        spans: list[Span] = []
        # A short threat can drown among harmless sentences, so the likeliest are also read alone. Only for that:
        # an insult lifted out of its paragraph may have been a quotation.
        alone = {
            one.text: one
            for window in post.unsettled
            for one in window.sentences
            if one.suspicion >= calibration.settle_below
        }
        for passage in (*post.unsettled, *alone.values()):
            # Only the first window is embedded later, and a long post's trunks would take megabytes.
            logits = self.encoder.judge(passage.text, parent, post.trunks if passage is post.passages[0] else None)
            post.gists[passage.text] = logits.gist
            shift = calibration.screen * max(passage.screen_risk, least) + calibration.bias - discount
            own_risk, own_scores = _calibrated(logits, calibration, shift)
            harm = max(HARMS, key=own_scores.__getitem__)
            if alone.get(passage.text) is passage and (harm not in URGENT or own_risk < _SURE_ALONE):
                continue
            risk = max(risk, own_risk)
            scores = {category: max(score, own_scores[category]) for category, score in scores.items()}
            if own_risk >= NOTABLE:
                spans += marked_spans(post.reading, passage.start, logits, harm)
            elif own_scores[Category.PROFANITY] >= 0.5:
                spans += marked_spans(post.reading, passage.start, logits, Category.PROFANITY)
        return Evidence(risk, scores, merged(spans), post.language, True, "encoder")


def _calibrated(logits: Logits, calibration: Calibration, shift: float) -> tuple[float, dict[Category, float]]:
    *harms, profanity = logits.categories.tolist()
    urgency = sum(math.exp(harm - logits.risk) for name, harm in zip(HARMS, harms, strict=True) if name in URGENT)
    risk = sigmoid(calibration.encoder * logits.risk + calibration.urgent * urgency + shift)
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
