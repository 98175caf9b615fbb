import csv
import io
import json

from tests.servers.fencun import FRENCH, INSULT, KIND, THREAT


def test_one_post_is_explained_and_nothing_is_stored(fencun):
    printed = fencun.run("check", INSULT).stdout
    assert printed.split()[:2] == ["action", "remove"]
    assert "no-personal-attacks" in printed
    assert list(fencun.folder.iterdir()) == []


def test_stdin_gives_one_decision_a_line_in_order_and_a_summary(fencun):
    done = fencun.run("check", "--format", "jsonl", stdin=(f"{INSULT}\n\n{KIND}\n" * 150).encode())
    assert [json.loads(line)["action"] for line in done.stdout.splitlines()] == ["remove", "allow"] * 150
    assert "300 posts" in done.stderr
    assert "150 allow, 150 remove" in done.stderr


def test_csv_keeps_a_formula_as_text(fencun):
    (fencun.folder / "in.csv").write_bytes(
        "序号;内容\r\n1;=1+1\r\n2;你好\r\n3;'hi;=1+1'\r\n4;'ok ;-)\n- a'".replace("'", '"').encode("gb18030")
    )
    written = fencun.run("check", "--file", "in.csv", "--format", "csv").stdout
    assert [row["text"] for row in csv.DictReader(io.StringIO(written.lstrip("\ufeff")))] == [
        "'=1+1",
        "你好",
        "hi;'=1+1",
        "ok ;-)\n- a",
    ]


def test_a_post_cannot_steer_the_terminal(fencun):
    assert (
        "hello  [2J [bold]there"
        in fencun.run("check", "--encoding", "utf-8", stdin=b"hello \x1b[2J [bold]there").stdout
    )


def test_a_bad_row_stops_the_run_before_anything_is_printed(fencun):
    (fencun.folder / "in.txt").write_text(f"{KIND}\n{'a' * 20_001}\n")
    done = fencun.run("check", "--file", "in.txt", ok=False)
    assert done.stdout == ""
    assert "in.txt, line 2: text: " in done.stderr
    assert "20000" in done.stderr


def test_a_report_is_one_page_in_which_posts_stay_text(fencun):
    (fencun.folder / "in.txt").write_text(f"{KIND}\n{INSULT} <script src=//example.org></script>\n")
    fencun.run("check", "--file", "in.txt", "--report", "report.html")
    page = (fencun.folder / "report.html").read_text()
    assert ("personal attack" in page, "&lt;script" in page, "<script" in page) == (True, True, False)


def report_on(fencun, posts):
    (fencun.folder / "in.jsonl").write_text("\n".join(map(json.dumps, posts)))
    fencun.run("check", "--file", fencun.folder / "in.jsonl", "--report", "report.html")
    return (fencun.folder / "report.html").read_text()


def test_a_report_leads_with_danger_however_late_it_comes_and_owns_up_to_other_languages(fencun):
    page = report_on(fencun, [{"text": INSULT}] * 501 + [{"text": THREAT}, {"text": FRENCH}])
    assert page.index("I know where you live") < page.index("You are a worthless")
    assert "Posts where someone may be in danger: 1." in page
    assert "Posts in neither Chinese nor English: 1." in page
    assert "501 of 502 are shown" in page


def test_a_report_shows_all_that_was_judged_and_names_the_file_without_its_folder(fencun):
    page = report_on(
        fencun, [{"text": INSULT, "parent": 12}, {"text": KIND, "title": THREAT, "context": [{"text": "Soup?"}]}]
    )
    assert (THREAT in page, "Soup?" in page, "in.jsonl" in page, str(fencun.folder) in page) == (
        True,
        True,
        True,
        False,
    )


def test_a_report_on_chinese_posts_is_in_chinese(fencun):
    assert "<h1>分寸会怎么处理</h1>" in report_on(fencun, [{"text": "你就是个废物，滚出这个群"}])


def test_a_mistyped_community_is_refused_rather_than_given_the_default_policy(fencun):
    (fencun.folder / "p.yaml").write_text("lists:\n- {id: a, action: fold, words: [soup]}\n")
    fencun.run("policy", "import", "p.yaml", "--community", "my-forum")
    assert fencun.run("check", KIND, "--community", "my-forum").stdout.split()[:2] == ["action", "fold"]
    assert "no community “my-froum”" in fencun.run("check", KIND, "--community", "my-froum", ok=False).stderr
    (fencun.folder / "past.csv").write_text("text,label\nhello,0\n")
    refusal = fencun.run("history", "import", "past.csv", "--community", "My-Forum", ok=False).stderr
    assert "but there is “my-forum”" in refusal


def test_eval_reports_figures_with_intervals(fencun):
    rows = [f"{INSULT} {n},1,harassment,women" for n in range(12)] + [f'"{KIND} {n}",0,,women' for n in range(11)]
    (fencun.folder / "in.csv").write_text("\n".join(["text,label,categories,target", *rows, f'"{KIND}",1,,women']))
    assert "identity group" in fencun.run("eval", "classifier", "in.csv", "--out", "out").stdout
    report = json.loads((fencun.folder / "out" / "report.json").read_text())["tables"]
    accuracy = report["Overall"]["accuracy"]["in.csv"]
    assert accuracy["low"] < accuracy["value"] == 23 / 24 < accuracy["high"]
    assert report["By category: in.csv"]["harassment"]["AUC"]["value"] == 1
