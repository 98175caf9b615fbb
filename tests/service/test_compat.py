import json
import subprocess

import httpx
import openai
import pytest
from googleapiclient import discovery
from googleapiclient.errors import HttpError
from openai.types import ModerationCreateResponse
from sqlalchemy import select

from service.storage.tables import metadata
from tests.servers.fencun import INSULT, KIND, ok, unique
from tests.servers.real import CACHE, need
from tests.servers.scripted import scripted

THREAT = "I know where you live and I am going to kill you tonight."


@pytest.fixture(scope="module")
def key(alone):
    return alone.key("platform")


@pytest.fixture
def moderations(alone, key):
    return openai.OpenAI(base_url=f"{alone.url}/v1", api_key=key).moderations


def comments_with(service, key):
    address = f"{service.url}/$discovery/rest?version=v1alpha1"
    return discovery.build(
        "commentanalyzer", "v1alpha1", developerKey=key, discoveryServiceUrl=address, cache_discovery=False
    ).comments()


@pytest.fixture
def comments(alone, key):
    return comments_with(alone, key)


def test_openais_sdk_gets_a_valid_result_for_each_string(moderations):
    raw = json.loads(
        moderations.with_raw_response.create(
            model="omni-moderation-latest", input=[KIND, THREAT, "你这个白痴废物，赶紧滚"]
        ).text
    )
    kind, threat, insult = ModerationCreateResponse.model_validate(raw).results
    assert (kind.flagged, threat.categories.harassment_threatening, insult.categories.harassment) == (False, True, True)
    assert {
        len(raw["results"][0][name]) for name in ("categories", "category_scores", "category_applied_input_types")
    } == {13}
    assert threat.category_applied_input_types.sexual_minors == []


def test_parts_are_one_item_and_an_image_is_refused_unfetched(moderations):
    (result,) = moderations.create(input=[{"type": "text", "text": "Hello."}, {"type": "text", "text": THREAT}]).results
    assert result.flagged
    with scripted() as host, pytest.raises(openai.BadRequestError, match="text only") as refusal:
        moderations.create(input=[{"type": "image_url", "image_url": {"url": host.url}}])
    assert (refusal.value.param, refusal.value.type, host.requests) == ("input", "invalid_request_error", [])


@pytest.mark.parametrize(
    "given", [[], 5, ["a", {"type": "text", "text": "b"}], "a" * 400_001], ids=lambda one: str(one)[:9]
)
def test_openais_sdk_raises_its_own_errors(alone, moderations, given):
    with pytest.raises(openai.BadRequestError):
        moderations.create(input=given)
    with pytest.raises(openai.AuthenticationError) as refusal:
        openai.OpenAI(base_url=f"{alone.url}/v1", api_key="wrong").moderations.create(input=given)
    assert refusal.value.code == "invalid_api_key"


def test_openais_node_sdk(alone, key):
    folder = CACHE / "node"
    if not (folder / "node_modules" / "openai").exists():
        subprocess.run([need("npm"), "install", "--silent", "--no-audit", "--prefix", folder, "openai@6"], check=True)
    script = f"""
        const OpenAI = require("openai").default;
        const client = (apiKey) => new OpenAI({{ baseURL: "{alone.url}/v1", apiKey }}).moderations;
        (async () => {{
          const {{ results }} = await client("{key}").create({{ input: {json.dumps([KIND, INSULT])} }});
          const refused = await client("wrong").create({{ input: "a" }}).catch((error) => error);
          const flags = results.map((one) => one.flagged);
          console.log(JSON.stringify([flags, refused instanceof OpenAI.AuthenticationError]));
        }})();"""
    done = subprocess.run([need("node"), "-e", script], cwd=folder, capture_output=True, check=True)
    assert json.loads(done.stdout) == [[False, True], True]


def test_googles_client_gets_scores_and_spans_in_utf16_units(comments):
    first = "Lovely photo 😀😀. "
    wanted = {"TOXICITY": {}, "INSULT_EXPERIMENTAL": {}, "SEXUALLY_EXPLICIT": {"scoreThreshold": 0.9}}
    body = {
        "comment": {"text": first + INSULT},
        "requestedAttributes": wanted,
        "spanAnnotations": True,
        "clientToken": "c1",
    }
    answer = comments.analyze(body=body).execute()
    assert (list(answer["attributeScores"]), answer["clientToken"], answer["languages"]) == (
        list(wanted)[:2],
        "c1",
        ["en"],
    )
    toxicity = answer["attributeScores"]["TOXICITY"]
    kind, rude = toxicity["spanScores"]
    assert (kind["begin"], kind["end"], rude["end"]) == (0, len(first) + 2, len(first + INSULT) + 2)
    assert kind["score"]["value"] < 0.3 < 0.8 < min(rude["score"]["value"], toxicity["summaryScore"]["value"])


@pytest.mark.parametrize(
    ("changes", "error_type"),
    [
        ({"comment": {"text": ""}}, "COMMENT_EMPTY"),
        ({"comment": {"text": "好" * 133_334}}, "COMMENT_TOO_LONG"),
        ({"comment": {"text": "a", "type": "HTML"}}, "INVALID_REQUEST"),
        ({"comment": "a"}, "INVALID_REQUEST"),
        ({"requestedAttributes": {}}, "NO_REQUESTED_ATTRIBUTES"),
        ({"requestedAttributes": {"FLIRTATION": {}}}, "INVALID_REQUEST"),
        ({"requestedAttributes": {"TOXICITY": {"scoreType": "RAW"}}}, "INVALID_REQUEST"),
        ({"context": {"entries": [{"text": "a"}], "articleAndParentComment": {}}}, "INVALID_REQUEST"),
    ],
)
def test_googles_client_gets_googles_errors(comments, changes, error_type):
    with pytest.raises(HttpError) as refusal:
        comments.analyze(body={"comment": {"text": "a"}, "requestedAttributes": {"TOXICITY": {}}} | changes).execute()
    assert (refusal.value.status_code, refusal.value.error_details[0]["errorType"]) == (400, error_type)


@pytest.mark.parametrize(
    "body",
    [
        {
            "comment": {"text": "你这个白痴废物，赶紧滚"},
            "languages": ["en"],
            "doNotStore": True,
            "requestedAttributes": {"TOXICITY": {}},
        },
        {
            "comment": {"text": INSULT},
            "requestedAttributes": {"TOXICITY": {"scoreType": "PROBABILITY"}, "SEVERE_TOXICITY": {}},
            "doNotStore": True,
            "sessionId": "1_2",
        },
        {
            "comment": {"text": INSULT},
            "requested_attributes": {"TOXICITY": None, "NEW": {}},
            "do_not_store": "true",
            "languages": [],
            "drop_unsupported_attributes": True,
        },
        {"comment": {"text": "Nice day, number one. " * 920 + INSULT}, "requestedAttributes": {"TOXICITY": {}}},
    ],
    ids=["Coral", "Discourse", "loose", "long"],
)
def test_requests_as_real_clients_shape_them(alone, key, body):
    answer = ok(httpx.post(f"{alone.url}/v1alpha1/comments:analyze", params={"key": key, "alt": "json"}, json=body))
    assert answer["attributeScores"]["TOXICITY"]["summaryScore"]["value"] > 0.8


def test_scoring_keeps_no_text_and_logs_no_key(alone, key, moderations, comments):
    word = unique("gecko")
    moderations.create(input=f"{word} {INSULT}")
    comments.analyze(body={"comment": {"text": f"{word} {INSULT}"}, "requestedAttributes": {"TOXICITY": {}}}).execute()
    with pytest.raises(HttpError, match="unknown or revoked"):
        comments_with(alone, f"{key}x").analyze(body={}).execute()
    with alone.database() as database, database.transaction() as connection:
        assert not any(
            word in str(row) for table in metadata.tables.values() for row in connection.execute(select(table))
        )
    assert key not in alone.log.read_text() + alone.out.read_text()


def test_a_suggested_score_is_feedback_and_no_precedent(alone, comments):
    community = alone.community()
    for text in (KIND, KIND, INSULT):
        body = {
            "comment": {"text": text},
            "context": {"entries": [{"text": '{"storyID": "1"}'}]},
            "attributeScores": {"TOXICITY": {"summaryScore": {"value": 1}}},
            "communityId": community.id,
            "clientToken": "comment:1",
        }
        assert comments.suggestscore(body=body).execute()["clientToken"] == "comment:1"
    assert community.post(KIND)["action"] == "allow"
    case = community.claim()
    assert (case["post"]["text"], community.claim()) == (KIND, None)
    community.decide(case, "allow")
    exported = alone.run("history", "suggestions", "--community", community.id).stdout
    assert [(row["label"], row["reviewed"]) for row in map(json.loads, exported.splitlines())] == [
        (0, True),
        (1, False),
    ]
    assert community.events() == []
