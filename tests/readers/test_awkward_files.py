"""Files that were once misread, and platforms' exports, through the commands that read them."""

import io
import json
import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from readers.decoding import FileError
from readers.rows import RowFile
from tests.servers.fencun import INSULT, KIND, THREAT

DISQUS = f"""<?xml version="1.0"?>
<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">
  <thread dsq:id="9"><message>The article</message></thread>
  <post dsq:id="1"><message>{KIND}</message><author><name>ann</name></author><isSpam>false</isSpam></post>
  <post dsq:id="2"><message>{INSULT}</message><author><name>bob</name></author><parent dsq:id="1"/></post>
</disqus>"""
WORDPRESS = '<rss xmlns:wp="http://wordpress.org/export/1.2/"><channel><item>{}</item></channel></rss>'.format(
    "".join(
        f"<wp:comment><wp:comment_id>{at + 1}</wp:comment_id><wp:comment_content>{text}</wp:comment_content>"
        f"<wp:comment_author>{author}</wp:comment_author><wp:comment_parent>{at}</wp:comment_parent>"
        "<wp:comment_approved>1</wp:comment_approved></wp:comment>"
        for at, (text, author) in enumerate([(KIND, "ann"), (INSULT, "bob")])
    )
)
TELEGRAM = [
    {"id": 1, "type": "message", "from": "ann", "text": KIND},
    {"id": 2, "type": "service", "text": ""},
    {"id": 3, "type": "message", "from": "bob", "reply_to_message_id": 1, "text": [{"type": "bold", "text": INSULT}]},
]
DISCORD = [
    {"id": "1", "content": KIND, "author": {"id": "7", "name": "ann"}},
    {"id": "2", "content": INSULT, "author": {"id": "8", "name": "bob"}, "reference": {"messageId": "1"}},
]
WALINE = [
    {"objectId": 1, "comment": KIND, "nick": "ann", "status": "approved"},
    {"objectId": 2, "comment": INSULT, "nick": "bob", "pid": 1, "status": "spam"},
]
EXPORTS = {
    "disqus.xml": DISQUS,
    "wordpress.xml": WORDPRESS,
    "result.json": json.dumps({"name": "Club", "type": "public_supergroup", "id": 5, "messages": TELEGRAM}),
    "discord.json": json.dumps({"guild": {"id": "5"}, "messages": DISCORD}, indent=2),
    "waline.json": json.dumps(
        {"type": "waline", "tables": ["Comment"], "data": {"Users": [{"password": "hunter2"}], "Comment": WALINE}}
    ),
    "backup.artrans": json.dumps(
        [
            {"id": "1", "rid": "0", "content": KIND, "nick": "ann"},
            {"id": "2", "rid": "1", "content": INSULT, "nick": "bob"},
        ]
    ),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_is_read_with_its_authors_and_replies(fencun, name):
    (fencun.folder / name).write_text(EXPORTS[name])
    rows = [(row.text, row.fields["authorname"], row.fields.get("parent")) for row in RowFile(fencun.folder / name)]
    assert rows == [(KIND, "ann", None), (INSULT, "bob", KIND)]
    assert "Imported 2 " in fencun.run("history", "import", name).stdout
    assert not any(b"hunter2" in path.read_bytes() for path in (fencun.folder / "data").iterdir() if path.is_file())


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("types.csv", f"id,type,raw\n1,topic,Hello\n2,comment,{THREAT}\n3,comment,Hi\n", "found 'id', 'type', 'raw'"),
        ("once.csv", f"1,comment,{THREAT}\n2,reply,Hello\n3,reply,Hi\n", "give its number"),
        ("other.xml", "<posts><post>hello</post></posts>", "not an export"),
        ("laughs.xml", '<!DOCTYPE rss [<!ENTITY a "ha">]><rss>&a;</rss>', "declares entities"),
        ("cut.xml", DISQUS[:-40], "cut short"),
        ("one-line.json", '{"items": [{"said": "hello"}]}', "no column is called"),
        ("messages.html", f"<!DOCTYPE html>\n<div>\n{THREAT}\n</div>", "is a web page; export the messages as JSON"),
        ("from-a-pipe", f"<!DOCTYPE html>\n<div>\n{THREAT}\n</div>", "is a web page"),
        ("disqus.xml.gz", "\x1f", "unpack it first"),
        ("feed.xml", "<rss><channel><item><title>News</title></item></channel></rss>", "no message with any text"),
        ("profile.jsonl", json.dumps({"about": "me", "text": THREAT}), "no message with any text"),
    ],
)
def test_nothing_is_guessed_from_a_file_that_names_no_posts(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(FileError, match=message):
        list(RowFile(tmp_path / name))


def test_a_blank_line_before_the_xml_or_a_spammers_name_does_not_stop_an_export(fencun):
    export = WORDPRESS.replace(">ann", ">" + "cheap\npills " * 20)
    (fencun.folder / "blog.xml").write_text(f'\n<?xml version="1.0" encoding="UTF-8" ?>{export}')
    assert "Imported 2 " in fencun.run("history", "import", "blog.xml").stdout


def test_ids_that_pandas_wrote_with_a_point_are_the_same_ids(fencun):
    for number, said in ((7, "Imported 1 "), (7.0, "1 were already there")):
        (fencun.folder / "a.jsonl").write_text(
            json.dumps({"id": number, "author_id": number, "text": KIND, "label": 0})
        )
        assert said in fencun.run("history", "import", "a.jsonl").stdout


def test_every_sheet_is_read_and_a_stray_cell_in_the_far_corner_is_no_post(tmp_path):
    book = openpyxl.Workbook()
    for sheet, text in ((book.active, KIND), (book.create_sheet(), INSULT)):
        sheet.append(["id", "text"])
        sheet.append([1, text])
    book.active["XFD1048576"] = "x"
    book.save(tmp_path / "a.xlsx")
    assert [row.text for row in RowFile(tmp_path / "a.xlsx")] == [KIND, INSULT]


def test_a_word_document_reads_with_its_tracked_changes_accepted_and_its_content_controls(fencun):
    document, run = docx.Document(), '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'.format
    changed = f"{run('1. Do ')}<w:ins>{run('not ')}</w:ins><w:del>{run('please ')}</w:del>{run('sell tickets.')}"
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{changed}</w:p>"))
    control = f"<w:sdtContent><w:p>{run('2. No spoilers.')}</w:p></w:sdtContent>"
    document.element.body.insert(1, parse_xml(f"<w:sdt {nsdecls('w')}>{control}</w:sdt>"))
    document.save(fencun.folder / "rules.docx")
    fencun.run("policy", "import", "rules.docx")
    draft = (fencun.folder / "rules.draft.yaml").read_text()
    assert ("Do not sell tickets." in draft, "No spoilers." in draft) == (True, True)

    content = bytearray((fencun.folder / "rules.docx").read_bytes())
    at = zipfile.ZipFile(io.BytesIO(content)).getinfo("word/document.xml").header_offset + 80
    content[at : at + 20] = bytes(20)
    (fencun.folder / "rotten.docx").write_bytes(content)
    assert "not a Word document that can be read" in fencun.run("policy", "import", "rotten.docx", ok=False).stderr


def test_a_scanned_page_of_a_pdf_is_not_skipped_in_silence(fencun):
    typed, scanned = Figure(), Figure()
    typed.text(0.1, 0.5, "1. No spoilers.")
    scanned.figimage([[0, 1], [1, 0]])
    scanned.text(0.5, 0.05, "Page 2")
    with PdfPages(fencun.folder / "rules.pdf") as pages:
        pages.savefig(typed)
        pages.savefig(scanned)
    assert "page 2 of rules.pdf holds no text" in fencun.run("policy", "import", "rules.pdf", ok=False).stderr


def test_a_comment_that_is_longer_than_a_post_may_be_is_read_in_parts(tmp_path):
    (tmp_path / "blog.xml").write_text(WORDPRESS.replace(INSULT, "word " * 5000))
    rows = [(row.fields["id"], len(row.text)) for row in RowFile(tmp_path / "blog.xml")]
    assert rows[1:] == [("2", 20_000), ("2#2", 5000)]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("koi8-r", "Большое спасибо за помощь, сегодня всё работает хорошо"),
        ("cp1250", "Dziękuję bardzo za pomoc, dzisiaj wszystko działa już świetnie"),
        ("cp1253", "Ευχαριστώ πολύ για τη βοήθεια, σήμερα όλα λειτουργούν καλά"),
        ("cp1256", "شكرا جزيلا على المساعدة، كل شيء يعمل بشكل جيد اليوم"),
        ("euc-jp", "手伝ってくれてありがとうございます。今日はすべて順調です。"),
    ],
)
def test_other_languages_encodings_are_not_garbled(tmp_path, encoding, text):
    (tmp_path / "posts.txt").write_text(f"{text}\n", encoding)
    assert [row.text for row in RowFile(tmp_path / "posts.txt")] == [text]


@pytest.mark.parametrize("table", ["text,label,2024\nHello,0,7\n", ",text,0\n1,Hello,7\n"])
def test_a_heading_may_be_a_number(tmp_path, table):
    (tmp_path / "posts.csv").write_text(table)
    assert [row.text for row in RowFile(tmp_path / "posts.csv")] == ["Hello"]
