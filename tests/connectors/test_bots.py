"""The real `fencun connect`, with its platform's real library, between a stand-in server and a real Fencun."""

import os
import re
import subprocess
from contextlib import contextmanager
from datetime import timedelta

import httpx
import pytest

from tests.servers import chats
from tests.servers.chats import GROUP, MODERATORS, STAFF, TOKEN
from tests.servers.fencun import COMMAND, CRY, DOUBTFUL, INSULT, KIND, RUDE, TACTLESS, THREAT, Fencun, ok, unique
from tests.servers.forking import Forked
from tests.servers.real import wait_until


@pytest.fixture(params=[chats.Telegram, chats.Discord, chats.OneBot], ids=lambda kind: kind.name)
def chat(request):
    with request.param().serving() as chat:
        yield chat


@pytest.fixture
def telegram():
    with chats.Telegram().serving() as chat:
        yield chat


@pytest.fixture
def community(alone):
    return alone.community()


def command(chat, community, folder, token=TOKEN, moderators=MODERATORS):
    bot = Fencun(folder, key=community.service.key("platform"), bot_token=token)
    places = ["--group", GROUP, "--api", chat.url, "--url", community.service.url]
    places += ["--moderators", moderators] if moderators else []
    return bot, [*map(str, ["connect", chat.name, "--community", community.id, *places])]


@contextmanager
def running(chat, community, folder, *flags, **settings):
    (bot, arguments), log = command(chat, community, folder, **settings), folder / unique("log")
    log.touch()
    process = Forked([*arguments, *flags], bot.environment, folder, [os.devnull, log, log], False)
    try:
        wait_until(lambda: process.poll() is not None or "connected to" in log.read_text())
        assert process.poll() is None, log.read_text()
        yield log
    finally:
        process.terminate()
        process.wait(20)
        print(log.read_text())
    assert not re.search(f"Traceback|{TOKEN}|{bot.settings['key']}", log.read_text())


def hears(chat, who, words):
    return wait_until(lambda: [text for text in chat.heard(who) if words in text])[0]


def test_post_removal_report_review_and_appeal(chat, community, tmp_path):
    with running(chat, community, tmp_path, "--live"):
        chat.limited = True
        kind, insult = chat.post(KIND, 1), chat.post(INSULT, 2)
        link = re.search(r"http\S+", hears(chat, 2, "The post is removed"))[0]
        assert chat.deleted == [insult]

        assert httpx.post(link, data={"reason": "It was a joke"}).status_code == 303
        hears(chat, MODERATORS, "has appealed")
        community.decide(community.claim(), "allow")
        hears(chat, 2, "cannot be put back")

        chat.report(kind, 3)
        hears(chat, MODERATORS, "reported a message")
        case = community.claim()
        assert (case["kind"], case["post"]["text"], case["post"]["author_id"]) == ("report", KIND, "1")
        community.decide(case, "remove")
        wait_until(lambda: kind in chat.deleted)

        parent = chat.post("Here is my drawing", 4)
        by_staff = chat.post(f"{INSULT} Really.", STAFF, reply_to=parent)
        hears(chat, MODERATORS, "waits for review")
        assert community.claim()["post"]["context"] == [{"text": "Here is my drawing", "author_id": "4"}]
        assert by_staff not in chat.deleted
        if chat.name != "onebot":  # QQ has no edits
            chat.post(THREAT, 4, edits=parent)
            wait_until(lambda: parent in chat.deleted)
    assert chat.muted == []


def test_notice_fold_help_and_mute(chat, community, tmp_path):
    community.set(warn_at=1, mute_at=1)
    with running(chat, community, tmp_path, "--live", "--mute-minutes", "10"):
        tactless, rude = chat.post(TACTLESS, 1), chat.post(f"{RUDE} @everyone /ban || [CQ:at,qq=all]", 2)
        if chat.name == "onebot":
            hears(chat, MODERATORS, "still up")
        else:
            concealed = hears(chat, GROUP, "was folded")
            hears(chat, 2, "collapsed")
            assert (chat.marked, chat.deleted, "@everyone" in concealed) == ([tactless], [rude], False)
            assert concealed.count("||") == 2 if chat.name == "discord" else "/ban" not in concealed
            decision = re.search(r"/appeal/(\w+)", hears(chat, 2, "collapsed"))[1]
            community.override({"decision_id": decision}, "allow")
            hears(chat, 2, "folded copy stays up")
            assert (chat.deleted, "rule" in concealed) == ([rude], False)
            community.override({"decision_id": decision}, "remove")
            wait_until(lambda: len(chat.deleted) == 2)

        chat.report(1, 3)
        hears(chat, MODERATORS, "older than the bot")

        chat.closed_to = {4}
        cries = [chat.post(CRY, 3), chat.post(f"{CRY}.", 4)]
        hears(chat, 3, "988")
        hears(chat, MODERATORS, "URGENT: someone")
        hears(chat, MODERATORS, "could not be reached")
        chat.post(INSULT, 5)
        wait_until(lambda: 5 in chat.muted)
        assert not {1, 3, 4} & set(chat.muted)
        assert not set(cries) & set(chat.deleted)


def test_a_person_at_risk_is_not_named_as_a_rule_breaker_and_keeps_their_words(telegram, community, tmp_path):
    with running(telegram, community, tmp_path, "--live"):
        held = telegram.post(f"{CRY}, you idiot", 1)
        assert hears(telegram, GROUP, CRY).splitlines()[0] == "A message from Member 1 was folded:"
        community.decide(community.claim(), "support")
        telegram.post(DOUBTFUL, 2)
        hears(telegram, MODERATORS, "waits for review")
        community.decide(community.claim(), "remove")  # events are applied in order, so this one shows that both were
        hears(telegram, 2, "removed")
        assert (telegram.deleted[0], len(telegram.deleted)) == (held, 2)


def test_after_an_undone_removal_the_author_is_not_told_that_the_message_stays_up(telegram, community, tmp_path):
    with running(telegram, community, tmp_path, "--live"):
        telegram.post(DOUBTFUL, 1)
        community.decide(wait_until(community.claim), "remove")
        decision = re.search(r"/appeal/(\w+)", hears(telegram, 1, "The post is removed"))[1]
        ok(community.service.reviewer.post(f"/decisions/{decision}/undo"))
        assert "stays up" not in hears(telegram, 1, "already deleted")


def test_what_a_victim_passes_on_goes_to_a_human_and_is_not_held_against_them(chat, community, tmp_path):
    with running(chat, community, tmp_path, "--live"):
        if chat.name == "discord":
            relayed = chat.post("", 2, forwards=THREAT)
        else:
            relayed = chat.post(f'/report he said "{THREAT}"', 2, reply_to=chat.post(KIND, 1))
        chat.post("Please do something", 2)
        chat.post("That is what he sent me", 2, reply_to=relayed)
        insult = chat.post(INSULT, 3)
        hears(chat, 3, "removed")
        assert (chat.deleted, community.strikes("2")["strikes"]) == ([insult], 0)

        hears(chat, MODERATORS, "a possible threat")
        community.decide(community.claim(), "remove")
        wait_until(lambda: relayed in chat.deleted)


def test_a_telegram_forward_is_the_senders_own_unless_another_person_wrote_it(telegram, community, tmp_path):
    person = {"type": "user", "date": 1, "sender_user": {"id": 1, "is_bot": False, "first_name": "Ann"}}
    channel = {"type": "channel", "date": 1, "message_id": 1, "chat": {"id": -9, "type": "channel"}}
    with running(telegram, community, tmp_path, "--live"):
        telegram.post(INSULT, 2, forward_origin=person)
        own = [telegram.post(INSULT, 1, forward_origin=person), telegram.post(INSULT, 3, forward_origin=channel)]
        hears(telegram, 3, "removed")
        assert telegram.deleted == own


def test_a_quotation_from_another_chat_is_judged_and_is_erased_with_its_author(telegram, community, tmp_path):
    origin = {"type": "user", "date": 1, "sender_user": {"id": 41, "is_bot": False, "first_name": "Ann"}}
    with running(telegram, community, tmp_path, "--live"):
        for author, quoted in enumerate((KIND, INSULT), 1):
            telegram.post("Look", author, external_reply={"origin": origin}, quote={"text": quoted, "position": 0})
        hears(telegram, MODERATORS, "waits for review")
    case = community.claim()
    assert (case["post"]["text"], case["post"]["context"]) == ("Look", [{"text": INSULT, "author_id": "41"}])
    assert (community.claim(), telegram.deleted) == (None, [])
    ok(community.service.admin.delete("/authors/41", params={"community": community.id}))
    assert INSULT not in str(community.now(case["decision"]))


@pytest.mark.parametrize("chat", [chats.Telegram, chats.Discord], indirect=True, ids=lambda kind: kind.name)
def test_a_folded_copy_can_be_reported_and_answered(chat, community, tmp_path):
    with running(chat, community, tmp_path, "--live"):
        chat.post(RUDE, 1)
        hears(chat, 1, "collapsed")
        (copy,) = chat.written
        chat.report(copy, 2)
        assert "/console/decisions/" in hears(chat, MODERATORS, "reported")
        case = community.claim()
        assert case["post"]["text"] == RUDE
        community.decide(case, "fold")
        chat.post(THREAT, 3, reply_to=copy)
        assert wait_until(community.claim)["post"]["context"] == [{"text": RUDE, "author_id": "1"}]


def test_each_new_case_and_appeal_about_a_message_alerts_once(telegram, community, tmp_path):
    def alerts(words):
        return sum(words in text for text in telegram.heard(MODERATORS))

    with running(telegram, community, tmp_path, "--live"):
        kind = telegram.post(KIND, 1)
        for reporter in (2, 3):
            telegram.report(kind, reporter)
        telegram.post(INSULT, 8)
        hears(telegram, 8, "removed")
        community.decide(community.claim(), "allow")
        telegram.report(kind, 2)  # a repeat, which opens no case
        telegram.post(INSULT, 9)
        hears(telegram, 9, "removed")
        assert alerts("reported") == 1
        telegram.report(kind, 4)
        wait_until(lambda: alerts("reported") == 2)

        case = community.claim()
        community.decide(case, "fold")
        decision = case["decision"]
        community.appeal(decision)
        wait_until(lambda: alerts("appealed") == 1)
        for action in ("allow", "remove"):
            community.override(decision, action)
        community.appeal(decision)
        wait_until(lambda: alerts("appealed") == 2)


def test_a_suspect_name_alerts_once_and_hides_no_other_ground(telegram, community, tmp_path):
    soup = {"community": community.id, "title": "Soup", "words": ["borscht"], "action": "review"}
    ok(community.service.admin.put("/lists/soup", json=soup))
    posts = [(1, "rapist69", text) for text in (KIND, "Lovely weather", "See you", DOUBTFUL, "Any borscht?")]
    with running(telegram, community, tmp_path, "--live"):
        for author, name, text in (*posts, (1, "rapist70", KIND), (2, "rapist69", KIND)):
            telegram.post(text, author, **{"from": {"id": author, "is_bot": False, "first_name": name}})
        telegram.post(INSULT, 3)
        hears(telegram, 3, "removed")
    assert len(telegram.heard(MODERATORS)) == 5


@pytest.mark.parametrize("sign", ["migrate_to_chat_id", "migrate_from_chat_id", "refusal"])
def test_a_telegram_group_is_followed_when_it_becomes_a_supergroup(telegram, community, tmp_path, sign):
    group, moderators = -100500, -100600
    supergroup = {"id": group, "type": "supergroup"}
    if sign == "refusal":  # it happened while the bot was off
        telegram.upgraded = {GROUP: group}
    with running(telegram, community, tmp_path, "--live") as log:
        telegram.upgraded = {GROUP: group, MODERATORS: moderators}
        if sign == "migrate_to_chat_id":
            telegram.post(None, 1, migrate_to_chat_id=group)
        elif sign == "migrate_from_chat_id":
            telegram.post(None, 1, chat=supergroup, migrate_from_chat_id=GROUP)
        first = telegram.post(THREAT, 1, chat=supergroup)
        hears(telegram, moderators, "a possible threat")
        hears(telegram, 1, "removed")
        assert re.search(f"--group={group}.*--moderators={moderators}", log.read_text(), re.DOTALL)
    telegram.updates, telegram.upgraded = [], {}
    with running(telegram, community, tmp_path, "--live") as log:
        telegram.post(DOUBTFUL, 2, chat=supergroup)
        hears(telegram, moderators, "waits for review")
        assert f"--group={group}" in log.read_text()
    assert telegram.deleted == [first]


def test_a_telegram_rich_message_is_read(telegram, community, tmp_path):
    def paragraph(*text):
        return {"type": "paragraph", "text": list(text)}

    def rich(*blocks):
        return {"rich_message": {"blocks": list(blocks)}}

    link = {"type": "url", "text": "this", "url": "https://moron.example.org"}
    items = [{"label": "1.", "blocks": [paragraph("That was perhaps an id", {"type": "bold", "text": "iot"})]}]
    cells = [[{"align": "left", "valign": "top", "text": text} for text in ("thing", "to say")]]
    with running(telegram, community, tmp_path, "--live"):
        telegram.post(None, 1, **rich({"type": "list", "items": items}, {"type": "table", "cells": cells}))
        linked = telegram.post(None, 2, **rich(paragraph("Look at ", link)))
        hears(telegram, 2, "removed")
    assert (community.claim()["post"]["text"], telegram.deleted) == (
        "That was perhaps an idiot\nthing\nto say",
        [linked],
    )


def test_a_kind_of_message_that_aiogram_does_not_know_does_not_stop_the_bot(telegram, community, tmp_path):
    telegram.post("Hello", 1, forward_origin={"type": "from_the_future", "date": 1})
    insult = telegram.post(INSULT, 2)
    with running(telegram, community, tmp_path, "--live"):
        hears(telegram, 2, "removed")
    assert telegram.deleted == [insult]


def test_on_discord_only_a_recent_edit_is_judged(community, tmp_path):
    with chats.Discord().serving() as chat, running(chat, community, tmp_path, "--live"):
        chat.post(INSULT, 1, edits=11, edited_ago=None)  # as when it is pinned
        chat.post(INSULT, 1, edits=12, edited_ago=timedelta(days=30))
        chat.post(INSULT, 2, edits=13, edited_ago=timedelta(minutes=10))
        hears(chat, 2, "removed")
    assert (chat.deleted, community.strikes("1")["strikes"]) == ([13], 0)


def test_an_urgent_alert_outlasts_refusals_and_a_restart(telegram, community, tmp_path):
    telegram.closed_to = {MODERATORS}
    with running(telegram, community, tmp_path, "--live") as log:
        telegram.post(THREAT, 1)
        hears(telegram, 1, "removed")  # the refused alert holds nothing up
        wait_until(lambda: log.read_text().count("will be tried again") >= 2)
    telegram.closed_to, telegram.updates = set(), []
    with running(telegram, community, tmp_path, "--live"):
        hears(telegram, MODERATORS, "a possible threat")
    assert len(telegram.heard(MODERATORS)) == 1


def test_a_full_outbox_says_what_it_drops(community, tmp_path):
    with chats.OneBot().serving() as chat, running(chat, community, tmp_path) as log:
        for unread in range(300):
            chat.report(unread, 1)
        wait_until(lambda: "is dropped" in log.read_text())


def test_with_no_moderators_channel_nobody_is_led_to_count_on_one(community, tmp_path):
    with chats.Discord().serving() as chat, running(chat, community, tmp_path, moderators=None) as log:
        assert "without --moderators" in log.read_text()
        chat.report(chat.post(THREAT, 1), 2)
        assert "cannot alert the moderators" in wait_until(lambda: chat.answers)[0]
        wait_until(lambda: "URGENT: a possible threat" in log.read_text())


def test_a_mute_goes_on_past_a_group_that_refuses(telegram, community, tmp_path):
    community.set(warn_at=1, mute_at=1)
    telegram.closed_to = {GROUP - 1}
    with running(telegram, community, tmp_path, "--live", "--mute-minutes", "10", "--group", str(GROUP - 1)):
        telegram.post(KIND, 1, chat={"id": GROUP - 1, "type": "supergroup"})
        telegram.post(INSULT, 1)
        wait_until(lambda: telegram.muted == [1])


def test_it_starts_in_shadow_mode(chat, community, tmp_path):
    with running(chat, community, tmp_path):
        for author, text in enumerate((INSULT, THREAT, DOUBTFUL), 1):
            chat.post(text, author)
        for words in ("would have got “remove”", "URGENT: a possible threat", "waits for review"):
            hears(chat, MODERATORS, words)
        community.decide(community.claim(), "remove")
    assert (chat.deleted, {to for to, _ in chat.told}, community.strikes("2")["strikes"]) == ([], {MODERATORS}, 0)


def test_it_names_what_is_missing(chat, community, tmp_path):
    bot, arguments = command(chat, community, tmp_path, token="1:wrong")
    assert re.search("FENCUN_BOT_TOKEN|Unauthorized", bot.run(*arguments, ok=False).stderr)
    chat.has_rights = False
    bot, arguments = command(chat, community, tmp_path)
    assert re.search("Delete messages|Manage Messages|an admin", bot.run(*arguments, "--live", ok=False).stderr)
    bot.environment["FENCUN_KEY"] = "wrong"
    assert "FENCUN_KEY" in bot.run(*arguments, ok=False).stderr


def test_it_survives_a_restart_of_either_side_with_nothing_done_twice(tmp_path):
    with chats.Telegram().serving() as chat, Fencun(tmp_path) as service:
        community, port = service.community(), httpx.URL(service.url).port
        with running(chat, community, tmp_path, "--live") as log:
            first = chat.post(INSULT, 1)
            hears(chat, 1, "removed")
            service.__exit__()
            hidden_link = [{"type": "text_link", "offset": 0, "length": 4, "url": "https://moron.example.org"}]
            second = chat.post("Look", 2, entities=hidden_link)
            wait_until(lambda: "stay up" in log.read_text())
            assert chat.deleted == [first]
            service.start(port=port)
            hears(chat, 2, "removed")
        with running(chat, community, tmp_path, "--live"):
            third = chat.post(THREAT, 3)
            hears(chat, 3, "removed")
        assert (chat.deleted, len(chat.heard(1)), len(chat.heard(2))) == ([first, second, third], 1, 1)


def test_a_bot_that_a_script_started_in_the_background_stops_when_told(telegram, community, tmp_path):
    bot, arguments = command(telegram, community, tmp_path)
    ignoring_interrupts = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *COMMAND, *arguments]
    with subprocess.Popen(ignoring_interrupts, env=bot.environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("connected to" in line for line in process.stderr)
            process.terminate()
            assert process.wait(20) == 0
        finally:
            process.kill()
