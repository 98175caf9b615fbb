"""Split a community's written rules into sections, by their structure."""

import io
import re
import unicodedata
import zipfile
from dataclasses import dataclass, field

from graph_schema.policy_file import PolicyError

_HEADING = re.compile(r"(#{1,6})\s+(.*?)[\s#]*$")
_NUMBERED = re.compile(
    r"(?:第[一二三四五六七八九十百零\d]+条|(?:rule|article|section)\s+\d+|[一二三四五六七八九十]+、|[（(][一二三四五六七八九十\d]+[)）]"
    r"|\d{1,3}(?:\.\d{1,2})+(?=\s)|\d{1,3}\\?[.)、．](?!\d))[\s.:：、-]*",
    re.IGNORECASE,
)
_CHAPTER = re.compile(r"第[一二三四五六七八九十\d]+[章节]\s*(.*)")
_BULLET = re.compile(r"[-*+•·●]\s+")
_MARKUP = re.compile(r"\*\*|__|`|!?\[([^\]]*)]\([^)]*\)|\\(?=[.*_-])")
_NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_LARGEST_UNPACKED = 50 << 20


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


def html_as_markdown(html: str) -> str:
    from markdownify import markdownify

    body = re.sub(r"(?is)<(head|script|style|nav|footer)\b.*?</\1\s*>", "", html)
    return str(markdownify(body, heading_style="ATX", strip=["a", "img"]))


def docx_as_markdown(data: bytes, name: str) -> str:
    import docx
    from docx.table import Table

    try:
        fits = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) <= _LARGEST_UNPACKED
        blocks = list(docx.Document(io.BytesIO(data)).iter_inner_content()) if fits else []
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError):
        raise PolicyError(f"{name} is not a Word document that can be read; save it as .docx") from None
    if not fits:
        raise PolicyError(f"{name} unpacks to more than {_LARGEST_UNPACKED >> 20} MB")
    lines = []
    for block in blocks:
        if isinstance(block, Table):
            lines += ["- " + ": ".join(cell.text for cell in row.cells) for row in block.rows]
            continue
        style = (block.style.name or "") if block.style else ""
        if level := re.fullmatch(r"Heading (\d)|Title", style):
            lines.append(f"{'#' * min(int(level[1] or 0) + 1, 6)} {block.text}")
        else:
            listed = style.startswith("List") or block._p.xpath("./w:pPr/w:numPr")
            lines.append(("- " if listed else "") + block.text)
    return "\n\n".join(lines)


def pdf_as_text(data: bytes, name: str) -> str:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, PyPdfError

    try:
        text = "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
    except (PyPdfError, DependencyError) as error:
        raise PolicyError(f"{name} is not a PDF that can be read: {error}") from None
    if not text.strip():
        raise PolicyError(f"{name} holds no text; if it is a scan, run it through OCR first")
    return text


def split(text: str, name: str) -> Rulebook:
    """By numbered rules if there are any, else by headings, else by bullets, else by paragraphs."""
    text = _NO_BREAK_SPACE.sub(" ", unicodedata.normalize("NFC", text))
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
    fewest = 1 if _NUMBERED.match(next(filter(None, lines), "")) else 2  # a lone number further down may be no rule's
    opener = _NUMBERED if numbered >= max(headed, fewest) else None if headed >= 2 else _BULLET
    by_paragraph = opener is _BULLET and not any(map(_BULLET.match, lines))
    preamble, sections, fresh = Section(""), list[Section](), True
    current, depths = preamble, dict[int, int]()
    for line in lines:
        if heading := _HEADING.match(line):
            number, depths[len(sections)] = _NUMBERED.match(heading[2]), len(heading[1])
            sections.append(current := Section(heading[2][number.end() if number else 0 :]))
        elif opener and (mark := opener.match(line)):
            sections.append(current := Section("", [line[mark.end() :]] if line[mark.end() :] else []))
        elif line and by_paragraph and (fresh or "" not in lines[:-1]):
            sections.append(current := Section("", [line]))
        elif line and not re.fullmatch(r"[-*_ ]{3,}", line):
            current.lines.append(_BULLET.sub("", line, count=1) if _BULLET.match(line) else line)
        fresh = not line
    if not sections:
        return Rulebook(title, "", [preamble] if preamble.lines else [Section("", [title])])
    # A heading with no text is a rule itself, unless it only stands over others.
    bare = {at for at, depth in depths.items() if at + 1 == len(sections) or depths.get(at + 1, depth + 1) <= depth}
    return Rulebook(
        title, " ".join(preamble.lines), [one for at, one in enumerate(sections) if one.lines or at in bare]
    )


def _starts_rule(line: str) -> bool:
    return bool(_NUMBERED.match(line) or _BULLET.match(line))
