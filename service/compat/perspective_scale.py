"""Perspective's attributes, from our categories and on its scale."""

import re

from classifiers.categories import Category
from classifiers.evidence import Evidence
from classifiers.odds import logit, sigmoid

_ABUSE = (Category.HARASSMENT, Category.HATE, Category.THREAT, Category.VIOLENCE)
# Set so that 0.8 means plainly abusive. `python -m loadtests agreement` compares it with Perspective's TOXICITY.
_ABUSE_SLOPE, _ABUSE_BIAS = 0.6, 0.4
_SWEARING_COUNTS = 0.5

_DIRECT = {
    "IDENTITY_ATTACK": (Category.HATE,),
    "INSULT": (Category.HARASSMENT,),
    "ATTACK_ON_AUTHOR": (Category.HARASSMENT,),
    "ATTACK_ON_COMMENTER": (Category.HARASSMENT,),
    "PROFANITY": (Category.PROFANITY,),
    "OBSCENE": (Category.PROFANITY, Category.SEXUAL),
    "THREAT": (Category.THREAT, Category.VIOLENCE),
    "SEXUALLY_EXPLICIT": (Category.SEXUAL,),
    "SPAM": (Category.SPAM, Category.SCAM),
}
ATTRIBUTES = ("TOXICITY", "SEVERE_TOXICITY", "LIKELY_TO_REJECT", *_DIRECT)


def base_name(attribute: str) -> str:
    return re.sub(r"(_EXPERIMENTAL|_FAST)?(@\d+)?$", "", attribute, count=1)


def attribute_score(attribute: str, evidence: Evidence) -> float:
    ours = evidence.categories
    # Harm that is split between two kinds of abuse is still abuse, but never more likely than harm at all.
    abuse = min(sum(ours[category] for category in _ABUSE), evidence.risk)
    match base_name(attribute):
        case "TOXICITY":
            return max(_scaled(abuse), _SWEARING_COUNTS * ours[Category.PROFANITY])
        case "SEVERE_TOXICITY":
            grave = max(ours[Category.HATE], ours[Category.THREAT], ours[Category.VIOLENCE], ours[Category.PROFANITY])
            return _scaled(abuse) * abuse * grave
        case "LIKELY_TO_REJECT":
            return _scaled(max(evidence.risk - ours[Category.SELF_HARM], abuse))
        case name:
            return _scaled(max(ours[category] for category in _DIRECT[name]))


def _scaled(probability: float) -> float:
    return sigmoid(_ABUSE_SLOPE * logit(probability) + _ABUSE_BIAS)
