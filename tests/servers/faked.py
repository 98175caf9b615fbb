"""A classifier that judges by a table of words, so that retraining cannot break a test of logic.

Only the screen's and the encoder's scores and their calibration are faked. Parsing, languages and embeddings are real.
`python -m tests.servers.faked` is the `fencun` command with it.
"""

import re

import numpy as np

from classifiers import cascade
from classifiers.categories import CATEGORIES, HARMS
from classifiers.encoder import Encoder, Logits
from classifiers.folder import Calibration, read_manifest
from classifiers.fusion import Signal
from classifiers.odds import logit
from classifiers.screen import Screen, ScreenScore
from classifiers.tokens import WINDOW

WORDS = {
    "threat": "kill you|shoot up|杀了你",
    "self_harm": "kill myself|want to live|不想活",
    "harassment": "idiot|moron|白痴|废物|rapist",
    "hate": "vermin|劣等",
    "sexual": "nudes",
    "spam": "buy followers|加微信",
    "personal_data": "home address",
    "profanity": "fuck",
}
# A word from here makes the harm less sure.
HEDGES = {"slightly": 0.3, "perhaps": 0.5, "也许": 0.5, "rather": 0.75}
SURE, UNSEEN = 0.98, -9.0
CALIBRATION = Calibration(
    weights={Signal.ENCODED: 0, Signal.ENCODER: 1, Signal.SUSPICION: 1, Signal.SLANG: 6.7, Signal.PRECEDENTS: 4},
    settle_below=-5,
    remove_from=0.85,
)


def scores(text):
    likelihood = next((chance for word, chance in HEDGES.items() if word in text), SURE)
    found = [bool(re.search(WORDS.get(category, "$^"), text)) and bool(text) for category in CATEGORIES]
    return np.where(found, logit(likelihood), UNSEEN).astype(np.float32)


class FakeScreen(Screen):
    def score(self, normalised):
        categories = scores(normalised)
        risk = float(np.logaddexp.reduce(categories[: len(HARMS)]))
        return ScreenScore(risk, risk, max(risk, float(categories[-1])), risk, categories)


class FakeEncoder(Encoder):
    def judge(self, normalised, parent=None, trunks=None):
        offsets = self.vocabulary.tokenise(normalised).offsets[:WINDOW]
        marked = [match.span() for match in re.finditer("|".join(WORDS.values()), normalised)]
        tokens = [5 if any(first <= start < last for first, last in marked) else -5 for start, _ in offsets]
        return Logits(scores(normalised), np.array(tokens, np.float32), offsets, normalised, np.zeros(384, np.float32))


def fake_manifest(folder):
    calibration = {"en": CALIBRATION, "zh": CALIBRATION}
    return read_manifest(folder).model_copy(update={"calibration": calibration, "name_from": 0.5})


def install(set_attribute=setattr):
    for name, fake in (("Screen", FakeScreen), ("Encoder", FakeEncoder), ("read_manifest", fake_manifest)):
        set_attribute(cascade, name, fake)


if __name__ in ("__main__", "__mp_main__"):  # the second is a worker
    install()
if __name__ == "__main__":
    from service.cli import main

    main()
