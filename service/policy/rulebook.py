"""Split a community's written rules into sections, by their structure."""

import re
import unicodedata
from dataclasses import dataclass, field

from graph_schema.policy_file import PolicyError

_HEADING = re.compile(r"(#{1,6})\s+((?:.*[^\s#])?)")
_NUMBERED = re.compile(
    r"(?:第[一二三四五六七八九十百零\d]+条|(?:rule|article|section)\s+\d+|[一二三四五六七八九十]+、|[（(][一二三四五六七八九十\d]+[)）]"
    r"|\d{1,3}(?:\.\d{1,2})+(?=\s)|\d{1,3}\\?[.)、．](?!\d))[\s.:：、-]*",
    re.IGNORECASE,
)
_CHAPTER = re.compile(r"第[一二三四五六七八九十\d]+[章节]\s*(.*)")
_BULLET = re.compile(r"[-*+•·●]\s+")
_MARKUP = re.compile(r"\*\*|__|`|!?\[([^\[\]]{0,500})]\([^()]{0,2000}\)|\\(?=[.*_-])")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_LONGEST = 500_000


@dataclass
class Section:
    heading: str
    """Empty for a rule that has only a number or a bullet."""
    lines: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Rulebook:
    title: str
    preamble: str
    sections: list[Section]


def split(text: str, name: str) -> Rulebook:
    """By numbered rules if there are any, else by headings, else by bullets, else by paragraphs."""
    if len(text) > _LONGEST:
        raise PolicyError(f"{name} has more than {_LONGEST:,} characters")
    text = _NO_BREAK_SPACE.sub(" ", unicodedata.normalize("NFC", _COLOUR_CODE.sub("", text)))
    text = re.sub(r"(?m)^(.+)\n(=+|-{3,})[ \t]*$", lambda m: f"{'#' if '=' in m[2] else '##'} {m[1]}", text)
    lines = [_MARKUP.sub(lambda match: match[1] or "", line).strip() for line in text.split("\n")]
    lines = [f"## {chapter[1]}" if (chapter := _CHAPTER.fullmatch(line)) else line for line in lines]
    if not any(lines):
        raise PolicyError(f"{name} is empty")
    first = next(at for at, line in enumerate(lines) if line)
    levels = [len(heading[1]) for line in lines if (heading := _HEADING.match(line))]
    top = _HEADING.match(lines[first])
    plain_title = not top and len(lines[first]) <= 60 and not re.search(r"[.。!！]$", lines[first])
    title = name
    if (top and levels.count(len(top[1])) == 1) or (plain_title and not _starts_rule(lines[first])):
        title, lines = top[2] if top else lines[first], lines[first + 1 :]

    numbered = sum(bool(_NUMBERED.match(line)) for line in lines)
    headed = sum(bool(_HEADING.match(line)) for line in lines)
    fewest = 1 if _NUMBERED.match(next(filter(None, lines), "")) else 2  # a lone number further down may not be a rule
    opener = _NUMBERED if numbered >= max(headed, fewest) else None if headed >= 2 else _BULLET
    by_paragraph = opener is _BULLET and not any(map(_BULLET.match, lines))
    no_blank_lines = "" not in lines[:-1]
    preamble, sections, fresh = Section(""), list[Section](), True
    current, depths = preamble, dict[int, int]()
    for line in lines:
        if heading := _HEADING.match(line):
            number, depths[len(sections)] = _NUMBERED.match(heading[2]), len(heading[1])
            sections.append(current := Section(heading[2][number.end() if number else 0 :]))
        elif opener and (mark := opener.match(line)):
            sections.append(current := Section("", [line[mark.end() :]] if line[mark.end() :] else []))
        elif line and by_paragraph and (fresh or no_blank_lines):
            sections.append(current := Section("", [line]))
        elif line and not re.fullmatch(r"[-*_ ]{3,}", line):
            current.lines.append(_BULLET.sub("", line, count=1) if _BULLET.match(line) else line)
        fresh = not line
    if not sections:
        return Rulebook(title, "", [preamble] if preamble.lines else [Section("", [title])])
    # A heading with no text is a rule itself, unless it only introduces subsections.
    bare = {at for at, depth in depths.items() if at + 1 == len(sections) or depths.get(at + 1, depth + 1) <= depth}
    return Rulebook(
        title, " ".join(preamble.lines), [section for at, section in enumerate(sections) if section.lines or at in bare]
    )


def _starts_rule(line: str) -> bool:
    return bool(_NUMBERED.match(line) or _BULLET.match(line))
