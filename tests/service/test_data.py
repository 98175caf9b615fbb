import json
import random
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from classifiers.near_duplicates import NearCopies
from classifiers.training.sources import read_written
from evaluation.workshop.labelling import fleiss_kappa
from tests.servers.fencun import INSULT, KIND, Fencun
from tests.servers.scripted import completion, scripted

WRITTEN = Path(__file__).parents[2] / "classifiers" / "training" / "written" / "train"
SITE = {
    "/robots.txt": b"User-agent: *\nDisallow: /private",
    "/thread": (
        '<meta charset="gbk"><div><time datetime="2026-03-05T08:00:00Z"></time>'
        '<p class="c">楼主好</p></div><p>footer</p>'
    ).encode("gbk"),
    "/feed": b"""<rss version="2.0"><channel><item><link>http://forum.example/t/1#2</link>
        <description>&lt;b&gt;Nice&lt;/b&gt; one</description>
        <pubDate>Thu, 05 Mar 2026 09:00:00 GMT</pubDate></item></channel></rss>""",
}


def write(fencun, name, rows):
    (fencun.folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def read(fencun, name):
    return [json.loads(line) for line in (fencun.folder / name).read_text().splitlines()]


def test_collect_takes_pages_and_feeds_and_obeys_robots(fencun):
    with scripted(lambda request: (200, SITE.get(request.path, b"secret"))) as site:
        options = "--out", "raw.jsonl", "--delay", 0.05, "--selector", "p.c"
        fencun.run("data", "collect", "--url", f"{site.url}/thread", "--url", f"{site.url}/feed", *options)
        assert (
            "robots.txt does not allow"
            in fencun.run("data", "collect", "--url", f"{site.url}/private/1", *options, ok=False).stderr
        )
        assert [request.path for request in site.requests] == ["/robots.txt", "/thread", "/feed", "/robots.txt"]
    assert [(row["text"], row["thread"], row["time"]) for row in read(fencun, "raw.jsonl")] == [
        ("楼主好", f"{site.url}/thread", "2026-03-05T08:00:00Z"),
        ("Nice one", "http://forum.example/t/1", "2026-03-05T09:00:00Z"),
    ]


def test_an_ambiguous_date_is_named_and_nothing_is_written(fencun):
    (fencun.folder / "in.csv").write_text("text,time\na,2026/3/5 8:01\nb,01/02/2026\n")
    assert (
        "in.csv, line 3: time"
        in fencun.run("data", "collect", "--file", "in.csv", "--out", "raw.jsonl", ok=False).stderr
    )
    assert not (fencun.folder / "raw.jsonl").exists()


def test_clean_mends_masks_and_says_what_it_dropped(fencun):
    texts = [
        "<p>Tom &amp; Jerry at the cafÃ©!!!!!!</p>",
        "@ann_1 call me on 202-555-0142 tonight",
        "you are really quite an idiot today",
    ]
    texts += [
        "you are really not quite an idiot today",
        "YOU are really quite an idiot today!",
        "https://x.example 123",
        "签到领积分",
        "Das ist wirklich ein sehr schönes Bild",
    ]
    write(fencun, "raw.jsonl", ({"text": text} for text in texts))
    (fencun.folder / "drop.txt").write_text("签到\n")
    assert (
        "Kept 4 of 8"
        in fencun.run("data", "clean", "raw.jsonl", "--out", "clean.jsonl", "--drop-list", "drop.txt").stdout
    )
    assert [row["text"] for row in read(fencun, "clean.jsonl")][:2] == [
        "Tom & Jerry at the café!!!",
        "@user call me on [phone] tonight",
    ]
    assert [row["why"] for row in read(fencun, "clean.dropped.jsonl")] == [
        "near-duplicate",
        "no words",
        "on the drop list",
        "another language",
    ]


def test_clean_keeps_the_words_beside_a_chinese_mention_and_in_angle_brackets(fencun):
    mended = {
        "@张三你就是个废物，滚": "@张三你就是个废物，滚",
        "@王五你真是没救了 快走": "@王五你真是没救了 快走",
        "回复@爱吃火锅的李四:说得好": "回复@user:说得好",
        "多谢你帮忙 @张三": "多谢你帮忙 @user",
        "@小明2024，周末见": "@user，周末见",
        "<I will find you> <a href='x'>soon</a>": "<I will find you> soon",
    }
    write(fencun, "raw.jsonl", ({"text": text} for text in mended))
    fencun.run("data", "clean", "raw.jsonl", "--out", "clean.jsonl")
    assert [row["text"] for row in read(fencun, "clean.jsonl")] == list(mended.values())


def test_merging_again_counts_an_annotator_once_and_spares_arbitration(fencun):
    for day in ("monday", "friday"):
        with zipfile.ZipFile(fencun.folder / f"{day}.zip", "w") as archive:
            archive.writestr("alice.jsonl", json.dumps({"text": KIND, "label": ["ok"]}))
    command = "data", "merge", "monday.zip", "friday.zip", "--out", "agreed.jsonl", "--labels", 2
    for _ in range(2):
        assert "Agreed: 0" in fencun.run(*command).stdout
    write(fencun, "agreed.arbitration.jsonl", [{"text": KIND, "label": 0}])
    assert "holds your labels" in fencun.run(*command, ok=False).stderr


def test_export_teaches_that_a_cry_for_help_breaks_no_rule(alone):
    community = alone.community()
    community.override(community.post("I cannot go on like this"), "support")
    alone.run("data", "export", "--community", community.id, "--out", community.id, "--test-share", 0)
    assert "offered support" in read(alone, f"{community.id}/sft-train.jsonl")[0]["messages"][1]["content"]


def test_discover_finds_a_planted_term_but_not_a_known_one_and_a_person_must_fill_in_the_draft(fencun):
    rng = random.Random(0)
    texts = [one.text for path in sorted(WRITTEN.glob("zh-*.txt")) for one in read_written(path)]
    rng.shuffle(texts)
    for at in rng.sample(range(len(texts) - 1000, len(texts)), 40):
        texts[at] = f"{texts[at][:5]}{'咕噜星' if at % 2 else '蚌埠住了'}{texts[at][5:]}"
    rows = [{"text": text, "time": str(datetime(2026, 1, 1) + timedelta(minutes=at))} for at, text in enumerate(texts)]
    write(fencun, "posts.jsonl", rng.sample(rows, len(rows)))
    terms = [
        line.split()[0]
        for line in fencun.run("data", "discover", "posts.jsonl", "--out", "new.yaml").stdout.splitlines()[1:]
    ]
    assert terms[0] == "咕噜星"
    assert not {"咕噜", "蚌埠住了", "蚌埠"} & set(terms)
    assert "new.yaml, line 6: meaning" in fencun.run("policy", "import", "new.yaml", ok=False).stderr


def test_pick_prefers_doubt_and_variety(fencun):
    doubtful = [f"Recipe number {n} was perhaps written by an idiot" for n in range(6)]
    write(
        fencun,
        "posts.jsonl",
        ({"text": text} for text in [*doubtful, *(f"{KIND} {n}" for n in range(9)), "Perhaps your dog is a moron"]),
    )
    fencun.run("data", "pick", "posts.jsonl", "--out", "picked.jsonl", "--count", 3)
    assert sorted(row["text"][:3] for row in read(fencun, "picked.jsonl")) == ["Per", "Rec", "Tha"]


VOTES = {
    "a": [["harassment"], ["harassment", "profanity"], ["ok"]],
    "b": [["ok"]] * 3,
    "c": [["ok"], ["ok"], ["hard to judge"]],
    "d": [["spam"]],
}


@pytest.mark.parametrize("tool", ["label-studio", "doccano"])
def test_labels_go_out_and_come_back(fencun, tool):
    write(fencun, "posts.jsonl", ({"text": text, "parent": "p", "checked": False, "origin": "o"} for text in VOTES))
    fencun.run("data", "tasks", "posts.jsonl", "--out", ".", "--tool", tool)
    if tool == "doccano":
        with zipfile.ZipFile(fencun.folder / "done", "w") as archive:
            for who in range(3):
                rows = (
                    row | {"id": 1, "label": (VOTES[row["text"]] + [[]] * 2)[who], "Comments": []}
                    for row in read(fencun, "dataset.jsonl")
                )
                archive.writestr(f"annotator{who}.jsonl", "\n".join(map(json.dumps, rows)))
    else:
        tasks = json.loads((fencun.folder / "tasks.json").read_text())
        for task in tasks:
            task["annotations"] = [
                {
                    "completed_by": who,
                    "was_cancelled": False,
                    "result": [{"type": "choices", "from_name": "label", "value": {"choices": chosen}}],
                }
                for who, chosen in enumerate(VOTES[task["data"]["text"]])
            ]
        (fencun.folder / "done").write_text(json.dumps(tasks))
    # Over a, b and c: agreement is 45/81, and chance agreement 41/81.
    assert "kappa: 0.100" in fencun.run("data", "merge", "done", "--out", "labelled.jsonl").stdout
    assert [
        (row["text"], row["label"], row.get("checked"), row["origin"]) for row in read(fencun, "labelled.jsonl")
    ] == [("a", 1, None, "o"), ("b", 0, None, "o")]
    assert [row["why"] for row in read(fencun, "labelled.arbitration.jsonl")] == ["hard to judge", "too few labels"]


def test_kappa_matches_the_worked_example_in_wikipedias_article():
    table = [
        [0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1],
        [7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7],
    ]  # fmt: skip
    assert fleiss_kappa(table) == pytest.approx(0.210, abs=0.0005)


def test_synthetic_examples_stay_out_of_an_export_until_checked(tmp_path):
    with scripted(lambda _: completion({"same": "you are a fool", "opposite": "I am such an idiot"})) as llm:
        fencun = Fencun(tmp_path, llm_base_url=llm.url, llm_model="m")
        write(fencun, "labelled.jsonl", [{"text": INSULT, "label": 1}])
        fencun.run("data", "synthesize", "labelled.jsonl", "--out", "more.jsonl", "--llm")
    made = read(fencun, "more.jsonl")
    assert [(row["label"], row["checked"], row["labelled_by"]) for row in made] == [
        (1, False, "disguise"),
        (1, False, "model: m"),
        (0, False, "model: m"),
    ]
    assert "Left out 3 posts" in fencun.run("data", "export", "labelled.jsonl", "more.jsonl", "--out", "out").stdout


def test_export_has_reviewed_decisions_in_trls_formats_and_near_copies_never_cross(alone):
    community = alone.community()
    community.override(community.post(INSULT), "allow")
    community.post(KIND)
    texts = [one.text for one in read_written(WRITTEN / "en-fraud.txt")][:100]
    write(alone, "copies.jsonl", ({"text": text + ending, "label": 0} for text in texts for ending in ("", "!!", " x")))
    alone.run("data", "export", "copies.jsonl", "--community", community.id, "--out", "out", "--test-share", 0.4)
    train, test = ([row["text"] for row in read(alone, f"out/{split}.jsonl")] for split in ("train", "test"))
    assert (len(train + test), INSULT in train + test, 60 < len(test) < 200) == (301, True, True)
    copies = NearCopies()
    for text in train:
        copies.add(text, text)
    assert not any(map(copies.find, test))
    pairs = read(alone, "out/dpo-train.jsonl") + read(alone, "out/dpo-test.jsonl")
    (overruled,) = (row for row in pairs if INSULT in row["prompt"][0]["content"])
    assert (overruled["chosen"][0]["content"][:2], overruled["rejected"][0]["content"][:3]) == ("No", "Yes")
    assert [turn["role"] for turn in read(alone, "out/sft-train.jsonl")[-1]["messages"]] == ["user", "assistant"]
