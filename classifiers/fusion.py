"""Signals, and the fitted line that turns them into the probability of harm."""

from collections.abc import Mapping
from enum import StrEnum

from classifiers.odds import sigmoid


class Signal(StrEnum):
    """An absent signal counts as 0. The values are the keys of a manifest's weights."""

    # For a post that only the screen read.
    SCREENED = "screened"
    SUSPICION = "suspicion"
    # For a post that the encoder read. The scores are log-odds, of its worst window.
    ENCODED = "encoded"
    ENCODER = "encoder"
    NGRAMS = "ngrams"
    CONVOLUTION = "convolution"
    URGENCY = "urgency"
    """The share of the encoder's odds that a threat or self-harm makes up."""
    PARENT = "parent"
    """By how much the screen finds the parent more suspect than the reply, which it reads alone."""
    WINDOWS = "windows"
    """The logarithm of the number of windows, since each is another chance of a false alarm."""
    SECOND_WINDOW = "second_window"
    SENTENCE = "sentence"
    """By how much a threat or a cry for help scores higher as a sentence alone than among its neighbours."""
    # The agent adds these.
    SLANG = "slang"
    JIBES = "jibes"
    RETRIEVED = "retrieved"
    RESTRICTING = "restricting"
    PROTECTING = "protecting"
    PRECEDENTS = "precedents"
    # These two have weights of their own: the community's model is fitted to its decisions, and an LLM is qualified.
    COMMUNITY_MODEL = "community_model"
    LLM = "llm"


Signals = Mapping[Signal, float]
AGENT_SIGNALS = (Signal.SLANG, Signal.JIBES, Signal.RETRIEVED, Signal.RESTRICTING, Signal.PROTECTING, Signal.PRECEDENTS)
_ALREADY_WEIGHED = {Signal.COMMUNITY_MODEL: 1.0, Signal.LLM: 1.0}


def contributions(signals: Signals, weights: Signals) -> dict[Signal, float]:
    """The log-odds that each signal adds."""
    return {name: value * weights.get(name, _ALREADY_WEIGHED.get(name, 0)) for name, value in signals.items()}


def probability_of_harm(signals: Signals, weights: Signals) -> float:
    """Only a blank post has no signals, and its probability is 0."""
    return sigmoid(sum(contributions(signals, weights).values())) if signals else 0.0
