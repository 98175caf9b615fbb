"""What a post's slang adds to the classifier's risk."""

import re
from collections.abc import Sequence

from agent.assessment import SlangUse
from agent.post import Post
from classifiers.evidence import logit, sigmoid

# Log-odds. The classifier has seen these terms too, so a sense only tips the balance.
_BY_LEVEL = {3: 0.7, 4: 1.4, 5: 1.4}
_EACH_FURTHER_JIBE = 0.9
_MOST = 2.8
_FRIENDLY = re.compile(r"哈哈|hhh|嘿嘿|😂|🤣|❤|\blo+l\b|\blmao\b|\bhaha", re.IGNORECASE)
_AIMED = re.compile(r"[你您]|\b(?:you|your|u|ur)\b|@\w", re.IGNORECASE)
# Where a hurtful sense is about as likely as an innocent one, the reader gets a notice.
_DOUBT = 0.31


def with_slang(risk: float, post: Post, uses: Sequence[SlangUse]) -> float:
    coded = max((_weight(use) for use in uses), default=0)
    jibes = sum(sense.probability for use in uses for sense in use.senses if sense.is_jibe)
    # Teasing that both sides laugh at is banter, however many memes it takes.
    aimed = (post.parent or _AIMED.search(post.text)) and not _FRIENDLY.search(post.parent)
    added = coded + (_EACH_FURTHER_JIBE * max(jibes - 1, 0) if aimed else 0)
    weighed = sigmoid(logit(risk) + min(added, _MOST)) if added >= 0.05 else risk
    unsure = [sense for use in uses if use.uncertain for sense in use.senses if sense.probability >= 0.4]
    maybe_grave = weighed >= _DOUBT / 3 and any(sense.risk_level >= 4 for sense in unsure)
    maybe_a_jibe = aimed and _AIMED.search(post.text) and any(sense.is_jibe for sense in unsure)
    return max(weighed, _DOUBT) if maybe_grave or (maybe_a_jibe and not _FRIENDLY.search(post.text)) else weighed


def weightiest(uses: Sequence[SlangUse]) -> SlangUse:
    return max(uses, key=lambda use: sum(sense.probability * sense.risk_level for sense in use.senses))


def _weight(use: SlangUse) -> float:
    return sum(sense.probability * _BY_LEVEL.get(sense.risk_level, 0) for sense in use.senses)
