"""Whether a short statement of fact is negated, in Chinese or English."""

import re

_ENGLISH = re.compile(
    r"\b(?:not?|never|neither|nor|none|nobody|nothing|nowhere|cannot|hardly|scarcely|barely|rarely|seldom|lack(?:s|ed|ing)?"
    r"|unable|incapable|impossible|inedible|unsuitable|unrelated|forbidden|prohibited|disallowed|fail(?:s|ed)? to"
    r"|(?:free|devoid) (?:of|from)|far from)\b|n['’]t\b"
)
_CHINESE = re.compile(r"[不没未无非勿莫]|难以|缺乏|缺少|禁止|严禁|很少|极少")
# Where a negating word negates nothing: set phrases, and names of things.
_INERT = re.compile(
    r"not (?:only|just)|no (?:doubt|matter|wonder)|nothing but|none other than"
    r"|不[仅但光只单管论少错久断同停时锈倒粘]|不得不|(?:^|(?<=[，,]))不过|毫无疑问|无[疑论数比锡线]|无花果|无人机|无脊椎"
    r"|非[常洲]|南非|并非不|未[来成]|淹没|沉没|埋没|出没|没收|莫[斯扎言高]"
)
# "Although it cannot fly, the penguin is a bird" affirms.
_CONCESSION = re.compile(r"\b(?:although|though|despite|even if)\b[^,]*,|(?:虽然|尽管|虽)[^，,]*[，,]")


def is_negated(sentence: str) -> bool:
    claim = _INERT.sub(" ", _CONCESSION.sub(" ", sentence.lower()))
    return bool(_ENGLISH.search(claim) or _CHINESE.search(claim))
