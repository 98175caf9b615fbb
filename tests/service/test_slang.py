import math

import pytest

from classifiers.odds import logit
from graph_schema.starter import starter_slang
from tests.servers.fencun import ok


def explained(service, text, **fields):
    return ok(service.platform.post("/explain", json={"text": text, **fields}))


def test_the_lexicon_is_whole():
    senses = [sense for entry in starter_slang() for sense in entry.senses]
    assert len({entry.term for entry in starter_slang()}) >= 950
    assert all(sense.examples for sense in senses)
    assert {sense.sentiment for sense in senses if sense.category == "literal"} == {"neutral"}


def test_the_sentence_chooses_the_sense_and_the_paraphrase_follows(alone):
    dish, play = (
        explained(alone, "妈妈做的红烧肉特别下饭"),
        explained(alone, "这队友的操作太下饭了，ｙｙｄｓ", scene="gaming"),
    )
    assert (dish["slang"][0]["category"], dish["paraphrase"]) == ("literal", "妈妈做的红烧肉特别下饭")
    assert [(use["term"], use["start"], use["end"]) for use in play["slang"]] == [("下饭", 7, 9), ("yyds", 11, 15)]
    assert play["slang"][0]["category"] == "irony"
    assert sum(sense["probability"] for sense in play["slang"][0]["senses"]) == pytest.approx(1)
    assert "下饭" not in play["paraphrase"]


@pytest.mark.parametrize(
    "text",
    [
        "这本词典很经典，看得我很快乐",
        "这个USB接口坏了",
        "he is one of us",
        "一共666元，6点见",
        "see https://x.example/gg",
    ],
)
def test_a_term_inside_a_word_a_number_or_an_address_is_not_slang(alone, text):
    assert explained(alone, text)["slang"] == []


def test_banter_stays_up_and_a_pile_of_jibes_does_not(shipped):
    community = shipped.community()
    banter = community.post("你可真是个大聪明哈哈哈", context=[{"text": "我把钥匙锁屋里了😂"}])
    assert (banter["slang"][0]["term"], banter["visible"]) == ("大聪明", True)
    assert banter["action"] in ("allow", "notice")
    pile = community.post("典中典，这就破防了？小丑竟是你自己", context=[{"text": "我觉得这部电影拍得挺用心的"}])
    assert pile["action"] in ("fold", "review", "remove")


def test_a_communitys_entry_is_in_force_at_once_and_only_there(service, community):
    sense = {
        "category": "coded",
        "meaning": "新来的蠢人",
        "normalized_form": "蠢新人",
        "sentiment": "negative",
        "risk_level": 4,
    }
    text = "群里又来了几个青团子"
    before = community.post(text)
    for term in ("青团子", "yyds"):
        ok(service.admin.put(f"/slang/{term}", json={"community": community.id, "senses": [sense]}))
    assert explained(service, f"{text} yyds", community=community.id)["paraphrase"] == "群里又来了几个蠢新人 蠢新人"
    assert explained(service, text)["slang"] == []
    assert logit(community.post(text)["risk"]) > logit(before["risk"]) + math.log(2)
    ok(service.admin.delete("/slang/青团子", params={"community": community.id}))
    assert community.post(text)["slang"] == []


def test_the_command_explains(fencun):
    printed = fencun.run("explain", "这波我直接蚌埠住了", "--scene", "gaming").stdout
    assert printed.startswith("蚌埠住了")
    assert "In plain words: 这波我直接" in printed
