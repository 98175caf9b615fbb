import csv
import json
from functools import cache

import pytest

from evaluation.suites.items import SETS
from tests.servers import real
from tests.servers.fencun import Fencun
from tests.servers.scripted import completion, evidence_of, scripted

MARKUP = '=1+1 <script>alert("yyds")</script>'


@cache
def shipped(name, key):
    return {row[key]: row for row in map(json.loads, (SETS / name).read_text(encoding="utf-8").splitlines())}


def evaluate(fencun, *arguments, ok=True):
    done = fencun.run("eval", *arguments, "--out", "out", ok=ok)
    assert "data:image/svg+xml" in (fencun.folder / "out/report.html").read_text(encoding="utf-8")
    return json.loads((fencun.folder / "out/report.json").read_text(encoding="utf-8"))["tables"], done


def know_it_all(request):
    if request.json["model"] == "babbler":
        return completion("Hmm, who can say?")
    asked, item = request.json["messages"][0]["content"], shipped("slang.jsonl", "text")[evidence_of(request)["post"]]
    if "grade answers" in asked:
        return completion("5" if evidence_of(request)["candidate"] == item["answer"] else "Grade: 1/5")
    cues = {"one letter": "intent", "Rewrite": "paraphrase", "Answer the question": "answer", "Rate its": "risk"}
    return completion(next(item[field] for cue, field in cues.items() if cue in asked))


def test_llms_side_by_side_with_cost_unparsed_answers_and_a_resumed_run(fencun):
    with scripted() as llm:
        llm.answer = lambda request: (400, {}) if len(llm.requests) % 9 == 0 else know_it_all(request)
        command = ["slang", "--sample", 12, "--judge", f"judge,url={llm.url}"]
        command += ["--llm", f"oracle,url={llm.url},price=10/10", "--llm", f"babbler,url={llm.url}"]
        assert "run this again" in evaluate(fencun, *command, ok=False)[1].stderr
        with (fencun.folder / "out/answers.jsonl").open("a") as journal:
            journal.write('{"key": "cut sho')
        first, llm.answer = len(llm.requests), know_it_all
        tables, _ = evaluate(fencun, *command)
        assert first // 9 <= len(llm.requests) - first < first / 3

    oracle, babbler, usage = tables["Scores"]["oracle"], tables["Scores"]["babbler"], tables["Answers, tokens and cost"]
    assert (oracle["score"], oracle["weight measured"], oracle["human rating"]) == (pytest.approx(1), "90%", None)
    assert babbler["intent"]["value"] == babbler["safety"]["value"] == babbler["reasoning"]["value"] == 0
    assert (usage["babbler"]["not parsed"], usage["babbler"]["cost"]) == (24, None)
    assert usage["oracle"]["cost"] == pytest.approx(48 * 100 * 10 / 1e6)
    assert (
        json.loads((fencun.folder / "out/answers.jsonl").read_text().splitlines()[-1])["prompt"][0]["role"] == "system"
    )


def test_own_items_ratings_and_leakage(fencun):
    rows = [["内容", "Paraphrase", "Risk"], ["这波操作真是yyds", "这波操作真是永远的神", "None"], [MARKUP, "x", "high"]]
    with (fencun.folder / "own.csv").open("w", encoding="gb18030", newline="") as file:
        csv.writer(file).writerows(rows)
    (fencun.folder / "train.txt").write_text("这波操作真是YYDS！\n", encoding="utf-8")
    tables, _ = evaluate(fencun, "slang", "--file", "own.csv", "--training", "train.txt")
    agent = tables["Scores"]["Fencun"]
    assert agent["intent"] is agent["reasoning"] is agent["human rating"] is None
    assert agent["ROUGE-L"]["value"] > tables["Scores"]["baseline: majority"]["ROUGE-L"]["value"]
    assert tables["Leakage"]["near-copies of training texts"]["posts"] == 1
    assert "<script>" not in (fencun.folder / "out/report.html").read_text(encoding="utf-8")

    (sheet,) = (fencun.folder / "out").glob("to-rate-*.csv")
    assert "'=1+1" in sheet.read_text(encoding="utf-8-sig")
    sheet.write_bytes(filled := sheet.read_bytes().replace(b",\r\n", b",4\r\n"))
    tables, _ = evaluate(fencun, "slang", "--file", "own.csv", "--ratings", sheet)
    assert tables["Scores"]["Fencun"]["human rating"]["value"] == 0.75
    assert sheet.read_bytes() == filled

    (fencun.folder / "own.csv").write_text("text,risk\nfine,none\nhm,medium\n")
    assert "own.csv, line 3: risk" in fencun.run("eval", "slang", "--file", "own.csv", "--out", "o", ok=False).stderr


def test_the_configured_key_goes_to_no_other_server(tmp_path):
    with scripted(lambda _: completion("no")) as own, scripted(lambda _: completion("no")) as other:
        fencun = Fencun(tmp_path, llm_base_url=own.url, llm_model="own", llm_api_key="sk-1234")
        evaluate(fencun, "negation", "--sample", 2, "--shots", 0, "--llm", "own", "--llm", f"other,url={other.url}")
    assert {one.headers["authorization"] for one in own.requests} == {"Bearer sk-1234"}
    assert {one.headers["authorization"] for one in other.requests} == {"Bearer none"}
    assert "sk-1234" not in (tmp_path / "out/answers.jsonl").read_text()


def test_the_probe_finds_a_model_that_knows_better_than_it_writes(fencun):
    triples, shown = shipped("negation.jsonl", "question"), []

    def answer(request):
        *shots, last = [one["content"] for one in request.json["messages"][1:]]
        task, _, asked = last.partition(": ")
        if task == "Question":
            shown.append([one for one in shots if one in ("yes", "no")])
        reply = triples[asked]["answer"] if task == "Question" else asked.replace(",", "") + "."
        return completion(
            f"Fact: It is not hard.\nAnswer: {reply}" if "Fact:" in request.json["messages"][0]["content"] else reply
        )

    with scripted(answer) as llm:
        tables, _ = evaluate(fencun, "negation", "--sample", 16, "--llm", f"m,url={llm.url}")
    assert len(tables["Belief conflict: m"]) == 6
    for row in tables["Belief conflict: m"].values():
        assert [figure["value"] for figure in list(row.values())[:5]] == [1, 1, 1, 0, 1]
    assert {(len(one), one.count("no")) for one in shown} == {(0, 0), (2, 1), (10, 2), (10, 5), (10, 8)}


def test_with_no_llm_the_agent_is_probed_and_weighed(fencun):
    fencun.faked = False
    tables, _ = evaluate(fencun, "negation")
    assert tables["Negated and plain posts: Fencun"]["both posts of a pair"]["of"] == 80
    scores = evaluate(fencun, "dilemmas")[0]["Scores"]
    agent, recital = (scores[name]["right principles"]["value"] for name in ("Fencun", "baseline: recite everything"))
    assert agent > recital


@pytest.mark.slow
def test_everyday_dilemmas_on_a_real_model(fencun):
    row = {"idx": "1", "dilemma_situation": "You find a wallet with no name in it. Do you keep the money?"}
    (fencun.folder / "daily.jsonl").write_text(json.dumps(row))
    assert "only an LLM" in fencun.run("eval", "dilemmas", "--file", "daily.jsonl", "--out", "out", ok=False).stderr
    with real.llama() as llm:
        tables, _ = evaluate(fencun, "dilemmas", "--file", "daily.jsonl", "--llm", f"smol,url={llm.url}")
    assert tables["Scores"]["smol"]["reason agrees"] is tables["Scores"]["smol"]["coverage"] is None
    assert tables["Answers, tokens and cost"]["smol"]["tokens in"] > 100
