"""The classifier: the screen settles what is plainly harmless, and the encoder reads the rest."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import numpy as np

from classifiers.categories import CATEGORIES, HARMS, URGENT, Category
from classifiers.encoder import Embedding, Encoder, Logits, Trunks, Vector
from classifiers.evidence import NOTABLE, Evidence, Span, Stage
from classifiers.folder import read_manifest
from classifiers.fusion import Signal, probability_of_harm
from classifiers.identifiers import find_identifiers
from classifiers.language import LanguageDetector
from classifiers.odds import add_odds, sigmoid
from classifiers.parsing.post import ParsedPost, name_words, own_words, parse
from classifiers.rule_matching import RuleMatcher
from classifiers.screen import Screen, ScreenScore
from classifiers.spans import marked_spans, merged
from classifiers.tokens import PARENT_WINDOW

# The encoder reads no more of a post than this, the most suspect windows first, which bounds what one post can cost.
MOST_WINDOWS = 16
_MOST_SENTENCES = 4


@dataclass(frozen=True, slots=True)
class Window:
    start: int
    text: str
    score: ScreenScore


@dataclass(frozen=True, slots=True)
class Screened:
    """A post after the screen."""

    text: str
    parsed: ParsedPost
    context: str
    """The part of what it answers that the encoder reads."""
    context_score: ScreenScore | None
    language: str
    windows: list[Window]
    unsettled: list[Window]
    """Those that the encoder should read."""
    most_read: int = MOST_WINDOWS
    trunks: Trunks = field(default_factory=dict)
    pooled: dict[str, Vector] = field(default_factory=dict)
    """The encoder's pooled output for each window that it has read."""

    def unsettled_at(self, places: list[int]) -> "Screened":
        """A copy in which the windows that contain these text offsets also go to the encoder."""

        def is_read(window: Window) -> bool:
            start, end = self.parsed.said.original_span(window.start, window.start + len(window.text))
            return window in self.unsettled or any(start <= place < end for place in places)

        return replace(self, unsettled=list(filter(is_read, self.windows)))

    def worst(self, most: int) -> "Screened":
        """With fewer windows left for the encoder, for a caller that cannot wait."""
        return replace(self, most_read=most)


class Classifier:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        with ThreadPoolExecutor(1) as beside:
            languages = beside.submit(LanguageDetector)  # unpacking it takes as long as all the rest
            self.manifest = read_manifest(folder)
            self.encoder = Encoder(folder)
            self._screen = Screen(folder, self.encoder.vocabulary, convolution=self.manifest.has_convolution)
            self.rules = RuleMatcher(folder)
        self.version, self._languages = self.manifest.version, languages.result()
        self.features = self._screen.ngrams.features

    def classify(self, text: str, parent: str = "") -> Evidence:
        return self.judge(self.screen(text, parent))

    def screen(self, text: str, parent: str = "", *, settle: bool = True, language: str | None = None) -> Screened:
        """With `settle` off, every window goes on to the encoder."""
        parsed = parse(text, parent)
        language = language or self._languages.detect(parsed.said.text)
        windows = self._windows(parsed.said.text)
        limit = self.manifest.calibration_for(language).settle_below if settle else -math.inf
        context, context_score = self._context(parsed)
        if context_score and context_score.suspicion >= limit:  # mere agreement is harmful under some parents
            limit = -math.inf
        unsettled = [window for window in windows if window.score.suspicion >= limit]
        return Screened(text, parsed, context, context_score, language, windows, unsettled)

    def judge(self, post: Screened) -> Evidence:
        """Cheap when nothing is unsettled; otherwise about 10 ms for each window."""
        if not post.windows:
            return Evidence(0.0, dict.fromkeys(CATEGORIES, 0.0), (), "und", True, "screen")
        ranked = sorted(post.unsettled, key=lambda window: -window.score.suspicion)
        evidence = self._encode(post, ranked[: post.most_read]) if ranked and post.most_read else self._settle(post)
        calibration = self.manifest.calibration_for(post.language)
        unread = any(
            probability_of_harm(_screen_signals(window), calibration.weights) >= NOTABLE or not calibration.measured
            for window in ranked[post.most_read :][:1]
        )
        return _with_identifiers(replace(evidence, partly_read=unread), post.text)

    def name_score(self, name: str) -> float:
        """From 0 to 1: whether a display name is abusive, or poses as staff.

        The manifest's `name_from` draws the line.
        """
        return sigmoid(self.encoder.judge(name_words(name)).risk)

    def pooled_output(self, post: Screened) -> Vector:
        """How the encoder judged the post's first window, in more detail than its scores."""
        text = post.windows[0].text if post.windows else ""
        if text not in post.pooled:
            post.pooled[text] = self.encoder.judge(text, self.encoder.read_parent(post.context), post.trunks).pooled
        return post.pooled[text]

    def embed(self, text: str, trunks: Trunks | None = None) -> Vector:
        return self.embedding(text, trunks).vector

    def embedding(self, text: str, trunks: Trunks | None = None) -> Embedding:
        """Of the first window of the author's own words."""
        return self.encoder.embed(own_words(text), trunks)

    def _windows(self, normalised: str, size: int | None = None) -> list[Window]:
        starts = {
            normalised[start:end]: start for start, end in reversed(self.encoder.vocabulary.windows(normalised, size))
        }
        return [Window(start, text, self._screen.score(text)) for text, start in reversed(starts.items())]

    def _context(self, parsed: ParsedPost) -> tuple[str, ScreenScore | None]:
        """The context to read with the post, and its screen score. For a parent, this is its opening.

        For a quotation that the author may have made up, it is the worst part, so that padding cannot hide that.
        """
        if not parsed.quotes_unseen:
            return parsed.context, self._screen.score(parsed.answered) if parsed.answered else None
        worst = max(self._windows(parsed.answered, PARENT_WINDOW), key=lambda window: window.score.suspicion)
        return replace(parsed, answered=worst.text).context, worst.score

    def _settle(self, post: Screened) -> Evidence:
        worst = max(post.windows, key=lambda window: window.score.suspicion)
        return self._evidence(post, _screen_signals(worst), [worst.score.categories], "screen")

    def _encode(self, post: Screened, windows: list[Window]) -> Evidence:
        context = self.encoder.read_parent(post.context)
        read = []
        for window in windows:
            # Only the first window is embedded later, and a long post's trunks would take megabytes.
            logits = self.encoder.judge(window.text, context, post.trunks if window is post.windows[0] else None)
            post.pooled[window.text] = logits.pooled
            read.append((window, logits))
        read.sort(key=lambda pair: -pair[1].risk)
        worst, top = read[0]
        score = worst.score
        if top.respelled != worst.text:  # respelling is too slow for every post, so the screen has not seen this
            score = max(score, self._screen.score(top.respelled), key=lambda found: found.suspicion)
        signals = {
            Signal.ENCODED: 1.0,
            Signal.ENCODER: top.risk,
            Signal.NGRAMS: score.ngrams,
            Signal.CONVOLUTION: score.convolution,
            Signal.WINDOWS: math.log(len(post.windows)),
            Signal.SECOND_WINDOW: sigmoid(read[1][1].risk) if len(read) > 1 else 0,
            Signal.PARENT: max(min(post.context_score.ngrams, 0) - score.ngrams, 0) if post.context_score else 0,
        }
        marked = [(window.start, logits) for window, logits in read]
        # A sentence counts alone only as a threat or a cry for help: an insult out of context may be a quotation.
        sentences = {text: window.start + at for window in windows for at, text in window.score.sentences}
        limit = self.manifest.calibration_for(post.language).settle_below
        suspect = (text for text in sentences if self._screen.score(text).urgent_suspicion >= limit)
        for text in islice(suspect, _MOST_SENTENCES):
            alone = self.encoder.judge(text, context)
            if alone.harm in URGENT and alone.risk > max(top.risk, 0):
                signals[Signal.SENTENCE], top = alone.risk - signals[Signal.ENCODER], alone
                marked.insert(0, (sentences[text], alone))
        signals[Signal.URGENCY] = sum(math.exp(top.of(category) - top.risk) for category in URGENT)

        evidence = self._evidence(post, signals, [logits.categories for _, logits in marked], "encoder")
        spans = (
            span
            for start, logits in marked
            if (category := _category_to_mark(evidence, logits, top))
            for span in marked_spans(post.parsed, start, logits, category)
        )
        return replace(evidence, spans=merged(spans))

    def _evidence(self, post: Screened, signals: dict[Signal, float], logits: list[Vector], stage: Stage) -> Evidence:
        calibration = self.manifest.calibration_for(post.language)
        signals = {name: round(value, 3) for name, value in signals.items() if value}
        risk, highest = probability_of_harm(signals, calibration.weights), np.max(logits, axis=0).tolist()
        any_harm = max(sigmoid(add_odds(window[: len(HARMS)].tolist())) for window in logits)
        # Each harm keeps the likelihood that the model gave it, given that there is harm at all.
        scores = [*(risk * sigmoid(harm) / max(any_harm, 1e-9) for harm in highest[:-1]), sigmoid(highest[-1])]
        categories = dict(zip(CATEGORIES, scores, strict=True))
        return Evidence(risk, categories, (), post.language, calibration.measured, stage, signals)


def _screen_signals(window: Window) -> dict[Signal, float]:
    return {Signal.SCREENED: 1.0, Signal.SUSPICION: window.score.suspicion}


def _category_to_mark(evidence: Evidence, logits: Logits, worst: Logits) -> Category | None:
    if evidence.risk >= NOTABLE and (logits is worst or sigmoid(logits.risk) >= 0.5):
        return logits.harm
    return Category.PROFANITY if logits.of(Category.PROFANITY) >= 0 else None


def _with_identifiers(evidence: Evidence, text: str) -> Evidence:
    """A phone number is harmless alone. Beside abuse it is what is exposed, and in an advert it is the hook."""
    found = [identifier for identifier in find_identifiers(text) if identifier.valid]
    harm = evidence.harms[0]
    category = harm if harm in (Category.SPAM, Category.SCAM, Category.ILLICIT) else Category.PERSONAL_DATA
    spans = [
        Span(identifier.start, identifier.end, Category.PERSONAL_DATA if identifier.official else category)
        for identifier in found
        if identifier.official or (evidence.risk >= NOTABLE and harm is not Category.SELF_HARM)
    ]
    if not spans:
        return evidence
    official = any(identifier.official for identifier in found)
    return replace(evidence, spans=merged([*evidence.spans, *spans]), official_id=official)
