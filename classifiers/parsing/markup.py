"""Take away a platform's markup, and keep every word and link that a reader could get to see."""

import html
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

import bbcode
from markdown_it import MarkdownIt
from markdown_it.token import Token

from classifiers.mapped_text import Edit, MappedText

MENTION = "@user"

# Only known tags are dropped. Anything else in angle or square brackets is shown as typed, and so is judged.
_INLINE_HTML = frozenset(
    "a abbr b big code del em font i img ins kbd mark s small span strike strong sub sup tg-emoji tg-spoiler u".split()
)
_BLOCK_HTML = frozenset(
    "article aside blockquote body br center details div figcaption figure h1 h2 h3 h4 h5 h6 hr html li ol p pre "
    "section summary table tbody td th thead tr ul".split()
)
_SHOWN_ATTRIBUTES = ("alt", "title", "href")
_BLOCK_BBCODE = "* align center code hr left list quote right table td tr collapse".split()
_INLINE_BBCODE = "attach b backcolor color del font hide i img media s size spoiler sub sup u url".split()
_BBCODE = bbcode.Parser(install_defaults=False)
for _tag in (*_BLOCK_BBCODE, *_INLINE_BBCODE):
    _BBCODE.add_simple_formatter(_tag, "")

# Without `text_join`, each escape and entity stays a token of its own, which is what lets it be found in the source.
_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "image", "link", "strikethrough"])
_MARKDOWN.disable(["normalize", "text_join"])
_MARKDOWN.normalizeLink = str  # type: ignore[method-assign, assignment]
_MAY_BE_MARKDOWN = re.compile(r"[*`\\]|__|~~|\]\(|\b_")
# Headings, code fences, bullets, a table's rule, and Discord's and Reddit's spoiler marks.
_LAYOUT = re.compile(r"^ {0,3}(?:#{1,6} |-# |[-*+] |```(?:[a-z+#]{1,10}$)?|\|[-:| ]{3,}$)|\|\||>!|!<", re.MULTILINE)
_TABLE_ROW = re.compile(r"^\|.*\|$", re.MULTILINE)

_DISCORD = re.compile(r"<(?:(?P<mention>@[!&]?)|#|a?:(?P<emoji>\w{2,32}):|/(?P<command>[\w -]{1,98}):)\d{15,20}>")
_DISCORD_TIME = re.compile(r"<t:-?\d{1,13}(?::[tTdDfFR])?>")
_SLACK_MENTION = re.compile(r"<@[UW][A-Z0-9]{8,10}>")
_BRACKETED_LINK = re.compile(r"<https?://[^\s<>]{1,2000}>")
_CQ_CODE = re.compile(r"\[CQ:(?P<type>[a-z_]{1,20})(?P<values>(?:,[^,\[\]]*)*)]")
_CQ_WORDS = re.compile(r"[ \u3400-\u9fff]")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});")
_EMOTES = frozenset(Path(__file__).with_name("emotes.txt").read_text(encoding="utf-8").split())
# Xiaohongshu adds an R or H to a name, and Bilibili a variant after an underscore. NGA's are [s:set:name].
_EMOTE = re.compile(r"\[(?:s:\w{1,3}:)?(?P<name>[^\[\]\s_]{1,8}?)(?:[RrHh]|_金箍)?]")


def strip_markup(post: MappedText) -> MappedText:
    if "<" in post.text:
        post = post.edited(_chat_ids(post.text))
        post = post.sub(_DISCORD_TIME, lambda _: " ").sub(_SLACK_MENTION, lambda _: MENTION)
        post = post.sub(_BRACKETED_LINK, lambda link: f" {link[1:-1]} ")
        post = post.edited(_html_edits(post.text))
    if "[" in post.text:
        post = post.edited(_cq_codes(post.text))
        post = post.edited(_bbcode_edits(post.text))
        post = post.edited(_emotes(post.text))
    post = post.sub(_LAYOUT, lambda _: "").sub(_TABLE_ROW, lambda row: row.replace("|", " "))
    if _MAY_BE_MARKDOWN.search(post.text):
        post = post.edited(_markdown_edits(post.text))
    return post.sub(_ENTITY, html.unescape)


def html_tags(text: str) -> list[tuple[int, int, str, bool, dict[str, str | None]]]:
    """Each known tag's start, end, name, whether it opens, and attributes."""
    finder = _TagFinder(text)
    try:
        finder.feed(text)
    except AssertionError:  # how the parser refuses a malformed "<![" section, which is then read as typed
        return finder.tags
    return finder.tags


def bbcode_tags(text: str) -> Iterator[tuple[int, int, str, bool, dict[str, str]]]:
    """As `html_tags`."""
    at = 0
    for kind, name, options, typed in _BBCODE.tokenize(text):
        if kind in (_BBCODE.TOKEN_TAG_START, _BBCODE.TOKEN_TAG_END) and (start := text.find(typed, at)) >= 0:
            at = start + len(typed)
            yield start, at, name, kind == _BBCODE.TOKEN_TAG_START, options or {}


class _TagFinder(HTMLParser):
    CDATA_CONTENT_ELEMENTS = RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc, assignment, unused-ignore]

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text, self._lines = text, [0, *(match.end() for match in re.finditer("\n", text))]
        self.tags: list[tuple[int, int, str, bool, dict[str, str | None]]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # "<u are a moron>" parses as a tag with three attributes, but is a sentence.
        if sum(value is None for _, value in attrs) <= (tag == "details"):
            self._add(tag, len(self.get_starttag_text() or ""), True, dict(attrs))

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        if self._text.startswith(">", self._place() + len(tag) + 2):
            self._add(tag, len(tag) + 3, False, {})

    def _add(self, tag: str, length: int, opens: bool, attributes: dict[str, str | None]) -> None:
        if tag in _INLINE_HTML or tag in _BLOCK_HTML:
            self.tags.append((self._place(), self._place() + length, tag, opens, attributes))

    def _place(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column


def _html_edits(text: str) -> Iterator[Edit]:
    for start, end, tag, _, attributes in html_tags(text):
        shown = " ".join(filter(None, map(attributes.get, _SHOWN_ATTRIBUTES)))
        yield Edit(start, end, f" {shown} " if shown else "\n" if tag in _BLOCK_HTML else "")


def _bbcode_edits(text: str) -> Iterator[Edit]:
    for start, end, tag, _, options in bbcode_tags(text):
        # A value with no name is part of a sentence, as in "[u are a moron]".
        if all(options.values()):
            shown = options.get(tag, "") if tag in ("url", "spoiler", "collapse") else ""
            yield Edit(start, end, f" {shown} " if shown or tag in ("url", "img") else "\n" * (tag in _BLOCK_BBCODE))


def _chat_ids(text: str) -> Iterator[Edit]:
    for match in _DISCORD.finditer(text):
        name = match["emoji"] or match["command"] or ""
        yield Edit(*match.span(), MENTION if match["mention"] else f" {name.replace('_', ' ')} ")


def _cq_codes(text: str) -> Iterator[Edit]:
    """Ids and file names go. A shared card's address and words stay."""
    for match in _CQ_CODE.finditer(text):
        values = (pair.partition("=") for pair in match["values"].split(","))
        kept = [
            value or key
            for key, _, value in values
            if key != "name" and (_CQ_WORDS.search(key + value) or (key, match["type"]) == ("url", "share"))
        ]
        yield Edit(*match.span(), " ".join([MENTION, *kept, ""] if match["type"] == "at" else [*kept, ""]).lstrip())


def _emotes(text: str) -> Iterator[Edit]:
    for match in _EMOTE.finditer(text):
        if match["name"].lower() in _EMOTES and not text.startswith("(", match.end()):
            yield Edit(*match.span())


def _markdown_edits(text: str) -> Iterator[Edit]:
    """The parser gives no offsets, so each piece of text that it keeps is looked up in the source, in order."""
    at, targets = 0, ""
    for token in _flattened(_MARKDOWN.parseInline(text)[0].children or []):
        if token.type in ("text", "code_inline", "text_special") and token.content:
            start = text.find(token.content, at)
            if start < 0:  # the parser respaced it; the rest is read as typed
                return
            if start > at:
                yield Edit(at, start, targets)
            at, targets = start + len(token.content), ""
        elif token.type in ("link_close", "image_close"):
            shown = " ".join(str(token.attrs[name]) for name in ("href", "src", "title") if token.attrs.get(name))
            targets += f" {shown} "
            at_target = text.find(
                str(token.attrs.get("title") or token.attrs.get("href") or token.attrs.get("src")), at
            )
            end = text.find(")", at_target + len(shown.split(" ")[-1])) + 1 if at_target >= 0 else 0
            if end > at:
                yield Edit(at, end, targets)
                at, targets = end, ""
    if at < len(text):
        yield Edit(at, len(text), targets)


def _flattened(tokens: list[Token]) -> Iterator[Token]:
    """With an image's words among them, and each link's and image's attributes on the token that closes it."""
    opened = Token("link_open", "a", 1)
    for token in tokens:
        if token.type == "link_open":
            opened = token
        elif token.type == "image":
            yield from _flattened(token.children or [])
            yield token.copy(type="image_close")
        else:
            yield token.copy(attrs=opened.attrs) if token.type == "link_close" else token
