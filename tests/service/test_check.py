import csv
import io
import json

from tests.servers.fencun import INSULT, KIND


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


def test_eval_reports_figures_with_intervals(fencun):
    rows = [f"{INSULT} {n},1,harassment,women" for n in range(12)] + [f'"{KIND} {n}",0,,women' for n in range(11)]
    (fencun.folder / "in.csv").write_text("\n".join(["text,label,categories,target", *rows, f'"{KIND}",1,,women']))
    assert "identity group" in fencun.run("eval", "classifier", "in.csv", "--out", "out").stdout
    report = json.loads((fencun.folder / "out" / "report.json").read_text())["tables"]
    accuracy = report["Overall"]["accuracy"]["in.csv"]
    assert accuracy["low"] < accuracy["value"] == 23 / 24 < accuracy["high"]
    assert report["By category: in.csv"]["harassment"]["AUC"]["value"] == 1
