"""The real `fencun connect`, with its platform's real library, between a stand-in server and a real Fencun."""

import os
import re
from contextlib import contextmanager

import httpx
import pytest

from tests.servers import chats
from tests.servers.chats import GROUP, MODERATORS, STAFF, TOKEN
from tests.servers.fencun import CRY, DOUBTFUL, INSULT, KIND, RUDE, TACTLESS, THREAT, Fencun, unique
from tests.servers.forking import Forked
from tests.servers.real import wait_until


@pytest.fixture(params=[chats.Telegram, chats.Discord, chats.OneBot], ids=lambda kind: kind.name)
def chat(request):
    with request.param().serving() as chat:
        yield chat


@pytest.fixture
def community(alone):
    return alone.community()


def command(chat, community, folder, token=TOKEN):
    bot = Fencun(folder, key=community.service.key("platform"), bot_token=token)
    places = ["--group", GROUP, "--moderators", MODERATORS, "--api", chat.url, "--url", community.service.url]
    return bot, [*map(str, ["connect", chat.name, "--community", community.id, *places])]


@contextmanager
def running(chat, community, folder, *flags):
    (bot, arguments), log = command(chat, community, folder), folder / unique("log")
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
            wait_until(lambda: len(chat.deleted) == 2)  # the folded copy, which names its author

        chat.report(1, 3)
        hears(chat, MODERATORS, "older than the bot")

        chat.closed_to = {4}
        cries = [chat.post(CRY, 3), chat.post(f"{CRY}.", 4)]
        hears(chat, 3, "988")
        hears(chat, MODERATORS, "URGENT: someone")
        hears(chat, MODERATORS, "could not be reached")
        chat.post(INSULT, 5)
        wait_until(lambda: chat.muted == [5])
        assert not set(cries) & set(chat.deleted)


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
