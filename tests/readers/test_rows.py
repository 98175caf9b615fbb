import json

import numpy as np
import openpyxl
import pytest
from sklearn.metrics import roc_auc_score

from evaluation import metrics
from readers.decoding import FileError
from readers.rows import RowFile

POSTS = ["今天天气真好，我们去公园吧", 'He said "no", twice; then left', "两行\n文字", "666"]
CSV = 'id,text\n1,今天天气真好，我们去公园吧\n2,"He said ""no"", twice; then left"\n3,"两行\n文字"\n4,666\n'


def texts(tmp_path, name, content, **options):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.text for row in RowFile(tmp_path / name, **options)]


def with_delimiter(delimiter):
    return "\n".join(line.replace(",", delimiter, 1) for line in CSV.split("\n"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.csv", CSV.encode("utf-8-sig")),
        ("a.csv", CSV.replace("text", "内容").encode("gb18030")),
        ("a.CSV", CSV.replace("\n", "\r\n").replace("text", " Text ")),
        ("a.csv", with_delimiter(";")),
        ("a.csv", "sep=;\n" + with_delimiter(";")),
        ("a.txt", with_delimiter("\t").encode("utf-16")),
        ("a.tsv", with_delimiter("\t").encode("utf-16-le")),
        ("a.csv", "Comments\nExported today,\n\n" + CSV.replace("\n2,", "\n,\n\n2,")),
        ("a.jsonl", "\ufeff" + "\r\n\r\n".join(json.dumps({"Text": post}) for post in POSTS)),
        ("a.json", json.dumps(POSTS, indent=1)),
        ("a.jsonl", json.dumps([{"text": post} for post in POSTS])),
        ("from-a-pipe", CSV),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, content):
    assert texts(tmp_path, name, content) == POSTS


def test_a_spreadsheet_with_a_cover_sheet_a_title_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in (["三月评论"], [], ["序号", "内容"], *([1, post] for post in POSTS[:3]), [], [4, 666]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert [row.text for row in RowFile(tmp_path / "a.xlsx")] == POSTS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café, don’t", "cp1252"),
        ("這家店的服務很好", "big5"),
        ("這家店的服務很好", "gbk"),
        ("Спасибо за рецепт, очень вкусно", "cp1251"),
        ("오늘 날씨가 정말 좋네요", "euc-kr"),
    ],
)
def test_plain_lines_in_a_legacy_encoding(tmp_path, text, encoding):
    assert texts(tmp_path, "a.txt", f"hello, world\n\n{text}\n".encode(encoding)) == ["hello, world", text]


def test_ascii_that_resembles_no_language_is_read(tmp_path):
    assert texts(tmp_path, "a.jsonl", json.dumps({"text": "你就是个废物，滚出这个群"})) == ["你就是个废物，滚出这个群"]


def test_a_column_can_be_named_or_numbered(tmp_path):
    assert texts(tmp_path, "a.csv", "who,said\nann,hi\n", column="Said") == ["hi"]
    assert texts(tmp_path, "a.csv", "ann,hi\nbob,yo\n", column="2") == ["hi", "yo"]
    assert texts(tmp_path, "a.csv", "1,hi\n2,yo\n3,ok\n", column="2") == ["hi", "yo", "ok"]


def test_a_post_or_a_cell_that_reads_like_a_heading_is_not_taken_for_one(tmp_path):
    lines = ["first!", "like, comment, subscribe", "you idiot"]
    assert texts(tmp_path, "a.txt", "\n".join(lines)) == lines
    assert texts(tmp_path, "a.csv", ",text,type\n0,hi,comment\n1,yo,comment\n") == ["hi", "yo"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "who,said\nann,hi\n", "found 'who', 'said'"),
        ("a.csv", 'id,text\n1,fine\n2,"never closed\n3,x\n', "line 3: a quotation mark"),
        ("a.csv", "id,text\n1,one, two\n", "line 2: more cells than headings"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": ["a"]}\n', "line 1: text must be text"),
        ("a.txt", "今天天气真好我们去公园\n".encode() * 2 + b"\xff\n", "is damaged"),
        ("a.xlsx", b"PK\x03\x04broken", "not a spreadsheet"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "not a text file"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, content, message):
    with pytest.raises(FileError, match=message):
        texts(tmp_path, name, content)


def test_metrics_match_scikit_learn_and_worked_examples():
    rng = np.random.default_rng(0)
    harmful, risk = rng.random(300) < 0.3, rng.random(300).round(1)
    assert metrics.auc(harmful, risk) == pytest.approx(roc_auc_score(harmful, risk))
    # Two bins of two posts: risk 0.1 against an outcome of 0.5, and 0.9 against 1.
    assert metrics.calibration_error(np.array([0, 1, 1, 1], bool), np.array([0.1, 0.1, 0.9, 0.9])) == pytest.approx(
        0.25
    )
    wilson = metrics.share(np.arange(10) < 8)
    assert (wilson.low, wilson.high) == pytest.approx((0.490, 0.943), abs=0.001)
