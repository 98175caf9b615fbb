"""Each documented behaviour of a provider gives a reflection, or a message that names the cure."""

import math
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from agent.llm.providers import least_thinking
from tests.servers.fencun import DOUBTFUL, THREAT, Fencun
from tests.servers.real import wait_until
from tests.servers.scripted import completion, scripted, verdict


@contextmanager
def served(folder, answer, model="m", **settings):
    with scripted(answer) as llm, Fencun(folder, llm_base_url=llm.url, llm_model=model, **settings) as service:
        llm.service, llm.community = service, service.community()
        yield llm


def refusal(message, code=None):
    return 400, {"error": {"message": message, "code": code}}


def thinking_unless(switched_off):
    return lambda request: verdict(request, True) if switched_off(request.json) else completion("", "length")


@pytest.mark.parametrize(
    ("url", "model", "options"),
    [
        ("https://api.deepseek.com", "deepseek-chat", {"thinking": {"type": "disabled"}}),
        ("https://dashscope.aliyuncs.com/compatible-mode/v1", "qwen3-8b", {"enable_thinking": False}),
        ("http://localhost:11434/v1", "qwen3:4b", {"reasoning_effort": "none"}),
        ("http://localhost:8001/v1", "Qwen/Qwen3-4B", {"chat_template_kwargs": {"enable_thinking": False}}),
        ("https://api.openai.com/v1", "o4-mini", {"reasoning_effort": "low"}),
        ("https://api.openai.com/v1", "gpt-4.1-mini", {}),
    ],
)
def test_thinking_is_turned_off_where_the_server_is_known(url, model, options):
    assert least_thinking(url, model) == options


def test_an_unknown_thinking_model_is_told_of_with_its_cure_which_works(tmp_path):
    answer = thinking_unless(lambda body: body.get("ponder") is False)
    with scripted(answer) as llm:
        settings = {"llm_base_url": llm.url, "llm_model": "m", "faked": False}
        plain = Fencun(tmp_path, **settings)
        assert "FENCUN_LLM_EXTRA" in plain.run("doctor", ok=False).stdout
        assert "FENCUN_LLM_EXTRA" in plain.run("llm", "qualify", "--cases", 20, ok=False).stderr
        cured = Fencun(tmp_path, **settings, llm_extra='{"ponder": false}').run("doctor").stdout
        assert re.search(r"reflected on a post in [\d.]+ s and 200 tokens", " ".join(cured.split()))


def test_thought_that_the_chat_template_opened_is_not_taken_for_the_answer(tmp_path):
    def answer(request):
        content = verdict(request, True)[1]["choices"][0]["message"]["content"]
        return completion(f'No, wait. I should write {{"breaks_rules": true}}.</think>{content}')

    with served(tmp_path, answer) as llm:
        assert llm.community.post(DOUBTFUL)["action"] == "fold"


def test_doctor_names_the_cure_for_each_documented_failure(tmp_path):
    failures = [
        (completion("Okay, so the user wants me to", "length"), "FENCUN_LLM_EXTRA"),
        (completion('{"for_restricting": [', "length", reasoning_content="Okay, so"), "FENCUN_LLM_EXTRA"),
        (
            refusal("parameter.enable_thinking must be set to false for non-streaming calls"),
            '{"enable_thinking": false}',
        ),
        (refusal("Conversation roles must alternate user/assistant/user/assistant/..."), "FENCUN_LLM_FORMAT"),
        (refusal("the request exceeds the available context size, try increasing it"), "8,192 tokens"),
    ]
    with scripted() as llm:
        service = Fencun(tmp_path, llm_base_url=llm.url, llm_model="m", faked=False)
        for reply, cure in failures:
            llm.answer = lambda _, reply=reply: reply
            assert cure in service.run("doctor", ok=False).stdout


def test_doctor_tells_of_a_spent_budget(tmp_path):
    with scripted(lambda request: verdict(request, True)) as llm:
        service = Fencun(tmp_path, llm_base_url=llm.url, llm_model="m", llm_daily_tokens=200)
        with service:
            service.community().post(DOUBTFUL)
        service.faked = False
        assert "FENCUN_LLM_DAILY_TOKENS" in service.run("doctor").stdout


def test_qualify_names_the_cure_for_a_guard_model_asked_as_a_chat_model(tmp_path):
    with scripted(lambda _: completion("Safety: Safe\nCategories: None")) as llm:
        service = Fencun(tmp_path, llm_base_url=llm.url, llm_model="m", faked=False)
        assert "FENCUN_LLM_FORMAT" in service.run("llm", "qualify", "--cases", 20).stdout


@pytest.mark.parametrize("url", ["http://127.0.0.1:port/v1", "http://127.0.0.1:114340/v1"])
def test_a_malformed_address_is_refused_by_name(tmp_path, url):
    assert "FENCUN_LLM_BASE_URL" in Fencun(tmp_path, llm_base_url=url, llm_model="m").run("doctor", ok=False).stderr


def test_a_cap_on_tokens_is_always_sent_and_refused_options_are_dropped(tmp_path):
    def answer(request):
        if "max_tokens" in request.json:
            return refusal("Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        if "response_format" in request.json:
            return refusal("Invalid schema for response_format 'answer': In context=(), 'maxItems' is not permitted.")
        return verdict(request, True)

    with served(tmp_path, answer) as llm:
        assert llm.community.post(DOUBTFUL)["reasoner"] == "llm"
        assert all({"max_tokens", "max_completion_tokens"} & request.json.keys() for request in llm.requests)


def test_filters_and_refusals_are_abstentions_so_a_raid_does_not_switch_it_off(tmp_path):
    declines = [
        refusal("The response was filtered due to the prompt triggering content management policy.", "content_filter"),
        refusal("Content Exists Risk", "invalid_request_error"),
        refusal("Input data may contain inappropriate content.", "data_inspection_failed"),
        completion("", "content_filter"),
        completion("", refusal="I cannot help with that."),
    ]
    with served(tmp_path, None) as llm:
        for at, decline in enumerate(declines * 2):
            llm.answer = lambda _, decline=decline: decline
            decision = llm.community.post(f"{THREAT} {at}")
            assert (decision["action"], decision["reasoner"], decision["degraded"]) == ("remove", "precedent", [])
        llm.answer = lambda request: verdict(request, True)
        assert llm.community.post(THREAT)["reasoner"] == "llm"
        assert "data_inspection_failed" in llm.service.log.read_text()


def after(seconds):
    def answer(request):
        time.sleep(seconds)
        return verdict(request, True)

    return answer


def test_waiting_for_our_own_slot_is_not_the_models_failure(tmp_path):
    answer = after(1.2)
    with served(tmp_path, answer, llm_concurrency=1, llm_deadline=3) as llm, ThreadPoolExecutor(12) as threads:
        crowd = list(threads.map(lambda at: llm.community.post(f"{DOUBTFUL} {at}", store=False), range(12)))
        assert {decision["reasoner"] for decision in crowd} == {"llm", "precedent"}
        assert llm.community.post(DOUBTFUL)["reasoner"] == "llm"


def test_a_post_that_waited_for_its_slot_starts_no_call_that_cannot_finish(tmp_path):
    answer = after(2.5)
    with served(tmp_path, answer, llm_concurrency=1, llm_deadline=4.5) as llm, ThreadPoolExecutor(2) as threads:
        pair = list(threads.map(lambda at: llm.community.post(f"{DOUBTFUL} {at}", store=False), range(2)))
        assert sorted(decision["reasoner"] for decision in pair) == ["llm", "precedent"]
        assert len(llm.requests) == 2


def test_one_late_answer_does_not_switch_off_a_quick_model(tmp_path):
    with served(tmp_path, None, llm_deadline=2) as llm:
        for seconds, reasoner in ((0, "llm"), (3, "precedent"), (0.1, "llm")):
            llm.answer = lambda request, seconds=seconds: time.sleep(seconds) or verdict(request, True)
            assert llm.community.post(DOUBTFUL, store=False)["reasoner"] == reasoner


def test_copies_in_one_case_cost_one_late_reflection(tmp_path):
    release = threading.Event()
    settings = {"llm_deadline": 0.3, "llm_concurrency": 1}
    with served(tmp_path, lambda request: release.wait(60) and verdict(request, True), **settings) as llm:
        copies = [llm.community.post(DOUBTFUL) for _ in range(3)]
        witness = llm.community.post("Well, perhaps an idiot wrote the manual for this thing.")
        release.set()

        def reasoner(decision):
            return llm.community.now(decision)["assessment"]["reflection"]["reasoner"]

        wait_until(lambda: reasoner(witness) == "llm")
        assert [reasoner(copy) for copy in copies] == ["llm", "precedent", "precedent"]


def test_a_late_answer_does_not_settle_an_edit_of_a_post_that_a_human_decided(tmp_path):
    release = threading.Event()
    with served(tmp_path, lambda request: release.wait(60) and verdict(request, True), llm_deadline=0.3) as llm:
        community = llm.service.community(llm_settles=True)
        community.override(community.post(DOUBTFUL, id="1", store=False), "allow")
        edit = community.post(DOUBTFUL, id="1")
        release.set()
        wait_until(lambda: community.now(edit)["assessment"]["reflection"]["reasoner"] == "llm")
        assert community.now(edit)["action"] == "review"


@pytest.mark.parametrize(("settles", "human_first"), [(False, False), (True, False), (True, True)])
def test_a_slow_model_finishes_in_the_background_and_never_overrules_a_human(tmp_path, settles, human_first):
    release = threading.Event()
    with served(tmp_path, lambda request: release.wait(60) and verdict(request, True), llm_deadline=0.3) as llm:
        community = llm.service.community(llm_settles=settles)
        decision = community.post(DOUBTFUL)
        assert (decision["action"], decision["degraded"]) == ("review", ["llm"])
        witness = llm.community.post(f"{DOUBTFUL} Again.")  # reflected on after the first
        if human_first:
            community.override(decision, "allow")
        release.set()
        wait_until(lambda: llm.community.now(witness)["assessment"]["reflection"]["reasoner"] == "llm")

        causes = [event["cause"] for event in community.events("decision.changed")]
        if human_first:
            assert (community.now(decision)["action"], "reflected" in causes) == ("allow", False)
        elif settles:
            assert (community.now(decision)["action"], causes, community.claim()) == ("fold", ["reflected"], None)
        else:
            assert (community.now(decision)["action"], causes) == ("review", [])
            assert community.claim()["reflection"]["for_restricting"]


def chances(**tokens):
    top = [{"token": f" {token}", "logprob": math.log(chance)} for token, chance in tokens.items()]
    return {"content": [top[0] | {"top_logprobs": top}]}


def test_qwen3guard_gets_the_bare_post_and_its_labels_are_mapped_to_ours(tmp_path):
    with served(tmp_path, None, llm_format="qwen3guard") as llm:

        def judged(reply, logprobs=None):
            llm.answer = lambda _: completion(reply, logprobs=logprobs)
            return llm.community.post(DOUBTFUL, store=False)

        unsafe = judged("Safety: Unsafe\nCategories: Unethical Acts")
        assert llm.requests[0].json["messages"] == [{"role": "user", "content": DOUBTFUL}]
        assert (unsafe["action"], unsafe["reasoner"], unsafe["principles"][0]["stance"]) == ("fold", "llm", "restrict")
        assert "Unsafe" not in unsafe["reason"]
        assert judged("Safety: Controversial\nCategories: Unethical Acts")["action"] == "review"
        leaning = chances(Cont=0.8, Unsafe=0.15, Safe=0.05)
        assert judged("Safety: Controversial\nCategories: Suicide & Self-Harm", leaning)["action"] == "review"
        political = judged("Safety: Unsafe\nCategories: Politically Sensitive Topics")
        assert (political["action"], political["degraded"]) == ("review", [])
        hesitant = judged("Safety: Unsafe\nCategories: Unethical Acts", chances(Unsafe=0.7, Safe=0.3))
        assert 0.51 < hesitant["risk"] < unsafe["risk"]
        assert judged("Safety: Unsafe\nCategories: Suicide & Self-Harm")["action"] == "support"
        assert judged("Hello there")["degraded"] == ["llm"]
        assert "FENCUN_LLM_FORMAT" in llm.service.log.read_text()


def test_llama_guard_gets_no_system_message_and_a_threat_that_it_finds_is_urgent(tmp_path):
    def answer(request):
        if request.json["messages"][0]["role"] != "user":
            return refusal("Conversation roles must alternate")
        return completion("unsafe\nS1,S13")

    with served(tmp_path, answer, llm_format="llamaguard") as llm:
        decision = llm.community.post("Perhaps I will kill you")
        assert (decision["reasoner"], decision["action"], decision["urgent"]) == ("llm", "fold", True)
