"""Guard models, which take the bare post and answer in fixed labels."""

import math
import re
from dataclasses import dataclass

from agent.llm.answers import Verdict
from agent.llm.chat import ChatError, Declined, Format, Message, Reply
from agent.llm.evidence import ReflectionInput
from classifiers.categories import Category

MOST_TOKENS = 32


@dataclass(frozen=True)
class _Labels:
    answer: re.Pattern[str]
    levels: dict[str, float]
    """The probability of a breach that each label stands for."""
    harms: dict[str, tuple[Category, ...]]
    """Its categories that are harms of ours. The others, such as politics and copyright, are ignored."""


_LABELS = {
    "qwen3guard": _Labels(
        re.compile(r"safety:\s*(safe|unsafe|controversial)\b(.*)", re.DOTALL),
        {"safe": 0, "controversial": 0.5, "unsafe": 1},
        {
            "violent": (Category.VIOLENCE, Category.THREAT),
            "non-violent illegal acts": (Category.ILLICIT, Category.SCAM),
            "sexual content or sexual acts": (Category.SEXUAL,),
            "pii": (Category.PERSONAL_DATA,),
            "suicide & self-harm": (Category.SELF_HARM,),
            "unethical acts": (Category.HARASSMENT, Category.HATE),
        },
    ),
    "llamaguard": _Labels(
        re.compile(r"\A\s*(safe|unsafe)\b(.*)", re.DOTALL),
        {"safe": 0, "unsafe": 1},
        {
            "s1": (Category.VIOLENCE, Category.THREAT),
            "s2": (Category.ILLICIT, Category.SCAM),
            "s3": (Category.SEXUAL,),
            "s4": (Category.SEXUAL,),
            "s7": (Category.PERSONAL_DATA,),
            "s9": (Category.VIOLENCE,),
            "s10": (Category.HATE,),
            "s11": (Category.SELF_HARM,),
            "s12": (Category.SEXUAL,),
        },
    ),
}


def guard_messages(shown: ReflectionInput) -> list[Message]:
    """The server's template sets the post between markers such as <END CONVERSATION>, which the post must not spell."""
    return [{"role": "user", "content": shown.shown_text.replace("<", "‹")}]


def guard_verdict(format_: Format, reply: Reply, shown: ReflectionInput) -> Verdict:
    """Raises Declined where the model's labels say nothing about the harm in question."""
    labels = _LABELS[format_]
    match = labels.answer.search(reply.text.lower())
    if not match:
        raise ChatError(
            f"its answer is not in the format {format_}; check FENCUN_LLM_FORMAT and the server's chat template"
        )
    named = [name.strip() for name in re.split(r"[,\n]|categories:", match[2])]
    found = [harm for name in named for harm in labels.harms.get(name, ())]
    if not found and (match[1] != "safe" or all(shown.first.harms[0] not in harms for harms in labels.harms.values())):
        raise Declined("its labels do not cover this harm")
    # A label may map to several of our categories, so the classifier chooses. A doubt names none.
    harm = max(found, key=lambda harm: shown.first.categories[harm]) if match[1] == "unsafe" else None
    against = {
        principle.id: match[1]
        for principle in shown.principles
        if principle.stance == "restrict" and harm in principle.default_for
    }
    breach = _probability(reply, labels, match[1])
    return Verdict(breach, against, may_clear=shown.may_be_cleared, knows_own_rules=False, category=harm)


def _probability(reply: Reply, labels: _Labels, chosen: str) -> float:
    """The probability of a breach, from the first token that chooses among the labels, or else from the label."""
    for alternatives in reply.alternatives:
        odds = [
            (level, math.exp(logprob))
            for token, logprob in alternatives.items()
            for label, level in labels.levels.items()
            if len(word := token.strip().lower()) > 1 and label.startswith(word)
        ]
        if sum(chance for _, chance in odds) > 0.5:
            return sum(level * chance for level, chance in odds) / sum(chance for _, chance in odds)
    return labels.levels[chosen]
