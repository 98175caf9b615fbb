"""The kinds of harm that the models tell apart."""

from enum import StrEnum


class Category(StrEnum):
    # The order is that of the models' outputs, and so part of the model folder's format.
    HARASSMENT = "harassment"
    HATE = "hate"
    THREAT = "threat"
    VIOLENCE = "violence"
    SEXUAL = "sexual"
    SELF_HARM = "self_harm"
    SPAM = "spam"
    SCAM = "scam"
    ILLICIT = "illicit"
    PERSONAL_DATA = "personal_data"
    PROFANITY = "profanity"


CATEGORIES = tuple(Category)
# Swearing at nobody harms nobody, so it adds nothing to the risk.
HARMS = CATEGORIES[:-1]
# Missing these costs the most.
URGENT = (Category.THREAT, Category.SELF_HARM)
