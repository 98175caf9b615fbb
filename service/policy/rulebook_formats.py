"""Extract a rulebook's text from HTML, Word and PDF."""

import io
import re
import zipfile
from typing import Any

from graph_schema.policy_file import PolicyError

_LARGEST_UNPACKED = 50 << 20
_PAGE_NUMBER = re.compile(r"(?:[\W\d]|page|of|[第页共])*", re.IGNORECASE)
_MOST_PAGES = 200
# As the document reads with its tracked changes accepted. A text box has a fallback copy, for old readers.
_KEPT = "not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name() = 'Fallback'])"


def html_as_markdown(html: str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "html.parser")
    for element in page(["head", "script", "style", "nav", "footer"]):
        element.decompose()
    try:
        return str(MarkdownConverter(heading_style="ATX", strip=["a", "img"]).convert_soup(page))
    except RecursionError:
        raise PolicyError("the page's tags are nested too deeply") from None


def docx_as_markdown(data: bytes, name: str) -> str:
    import docx

    try:
        fits = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) <= _LARGEST_UNPACKED
        document = docx.Document(io.BytesIO(data)) if fits else None
    except Exception:  # a damaged archive raises the errors of zip, zlib, XML and the reader
        raise PolicyError(f"{name} is not a Word document that can be read; save it as .docx") from None
    if not document:
        raise PolicyError(f"{name} unpacks to more than {_LARGEST_UNPACKED >> 20} MB")
    styles, lines = {style.style_id: style.name or "" for style in document.styles}, []
    outermost = "not(ancestor::w:tr or ancestor::w:p)"
    for block in document.element.body.xpath(f".//w:p[{outermost}] | .//w:tr[{outermost}]"):
        if block.tag.endswith("}tr"):
            lines.append("- " + ": ".join(map(_words, block.xpath(".//w:tc[count(ancestor::w:tr) = 1]"))))
            continue
        style = styles.get(block.style, "")
        if level := re.fullmatch(r"Heading (\d)|Title", style):
            lines.append(f"{'#' * min(int(level[1] or 0) + 1, 6)} {_words(block)}")
        elif words := _words(block):
            lines.append(("- " if style.startswith("List") or block.xpath("./w:pPr/w:numPr") else "") + words)
    return "\n\n".join(lines)


def pdf_as_text(data: bytes, name: str) -> str:
    from pypdf import PdfReader

    try:
        pages = PdfReader(io.BytesIO(data)).pages
        texts = [page.extract_text() for page in pages] if len(pages) <= _MOST_PAGES else None
        scanned = [
            number
            for number, text in enumerate(texts or [], 1)
            if _PAGE_NUMBER.fullmatch(text) and pages[number - 1].images
        ]
    except Exception as error:  # as with Word
        raise PolicyError(f"{name} is not a PDF that can be read: {error}") from None
    if texts is None:
        raise PolicyError(f"{name} has more than {_MOST_PAGES} pages")
    if scanned or not "".join(texts).strip():
        where = f"page {', '.join(map(str, scanned))} of {name}" if scanned else name
        raise PolicyError(f"{where} holds no text; if it is a scan, run it through OCR first")
    return "\n".join(texts)


def _words(element: Any) -> str:
    runs = element.xpath(f".//w:r[{_KEPT}]")
    return "".join(
        run.text + "\n" * (run.getnext() is None and run.getparent().tag.endswith("}p")) for run in runs
    ).strip()
