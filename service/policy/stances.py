"""Guess from a rule's words whether it restricts or protects."""

import re

from graph_schema.policy import Stance

# Only these shapes count as permission. A bare "may" or "鼓励" is as common in "Spam may be deleted" or "鼓励自残".
_PERMITS = re.compile(
    r"\b(?:is|are) (?:(?:all|also|always|very|perfectly) )?(?:welcomed?|allowed|permitted|encouraged|fine|ok(?:ay)?)\b"
    r"|^(?:\w+ ){1,2}(?:welcome|allowed|encouraged)[.!]?$"
    r"|\b(?:you|members|users|anyone|everyone) may (?!(?:\w+ )?(?:be|get|face|lose|receive|have|find)\b)"
    r"|\b(?:feel|are) free to\b|\bwe (?:welcome|allow|encourage)\b"
    r"|(?:^|[，。；：！]|本[群版区站吧]|社区|我们|大家|成员|群友)(?:也|都|非常)?(?:允许|欢迎|可以(?!被))"
    r"|(?:本[群版区站吧]|社区|我们)鼓励|鼓励(?:大家|成员|群友)|是(?:允许|可以|受欢迎)的",
    re.IGNORECASE | re.MULTILINE,
)
_NEGATION = (
    r"\b(?:no|not|cannot|never|none|nobody|nothing|nowhere|neither|nor|zero|avoid|refrain)\b|n['’]t"
    r"|不(?!同)|非(?!常)|[没无未勿别莫拒]|[谢杜]绝"
)
_CONDITION = r"\b(?:must|only|if|unless|except|but|however|provided|long as|elsewhere)\b|[须仅只限但除]"
_SANCTION = (
    r"\b(?:ban(?:s|ned|ning)?|(?:prohibit|forbid|disallow|unwelcome|discourag|violat|remov|delet|suspen|mut(?:e|ing)"
    r"|kick|warn|punish|penal|sanction|terminat)\w*)\b|[禁删封踢罚违]|警告|清退|移出|拉黑|处理|后果"
)
_DOUBT = re.compile("|".join([_NEGATION, _CONDITION, _SANCTION]), re.IGNORECASE)


def guess_stance(title: str, opening: str, rest: str) -> Stance:
    """A rule protects if its title or opening sentence permits, and no part denies, limits or punishes anything.

    A wrong `protect` shields harm, so any doubt gives `restrict`.
    """
    permits = _PERMITS.search(f"{title}\n{opening}")
    return "protect" if permits and not _DOUBT.search(f"{title}\n{opening} {rest}") else "restrict"
