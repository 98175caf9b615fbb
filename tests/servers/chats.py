"""Stand-ins for the servers of Telegram, Discord and a OneBot implementation, with one way to drive all three."""

import asyncio
import itertools
import json
import socket
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from aiogram.types import ChatMemberAdministrator
from aiohttp import web

TOKEN = "123:secret-token"
GROUP, MODERATORS, BOT, STAFF = 500, 600, 123, 7
EPOCH = "2026-01-01T00:00:00+00:00"


class Chat:
    """`told` holds what the bot wrote, as (to whom, text), and `written` the ids of those in the group."""

    def __init__(self):
        self.deleted, self.told, self.marked, self.muted, self.answers = [], [], [], [], []
        self.has_rights, self.limited, self.closed_to = True, False, set()
        self.ids, self.socket, self.written = itertools.count(1000), None, []

    def heard(self, who):
        return [text for to, text in self.told if to == who]

    def push(self, frame):
        asyncio.run_coroutine_threadsafe(self.socket.send_json(frame), self.loop).result()

    @contextmanager
    def serving(self):
        self.loop, app = asyncio.new_event_loop(), web.Application()
        app.router.add_route("*", "/{path:.*}", self.handle)
        runner, listener = web.AppRunner(app, shutdown_timeout=0.1), socket.create_server(("127.0.0.1", 0))
        self.url = f"{self.scheme}://127.0.0.1:{listener.getsockname()[1]}"
        self.loop.run_until_complete(runner.setup())
        self.loop.run_until_complete(web.SockSite(runner, listener).start())
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        yield self
        asyncio.run_coroutine_threadsafe(runner.cleanup(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)


class Telegram(Chat):
    name, scheme = "telegram", "http"

    def __init__(self):
        super().__init__()
        self.updates, self.upgraded = [], {}

    def message(self, name, text, author, chat=GROUP):
        sender = {"id": author, "is_bot": False, "first_name": f"Member {author}"}
        return {"message_id": name, "date": 1, "chat": {"id": chat, "type": "supergroup"}, "from": sender, "text": text}

    def post(self, text, author, reply_to=None, edits=None, **more):
        message = self.message(edits or next(self.ids), text, author) | more
        message |= {"reply_to_message": self.message(reply_to, "", 1)} if reply_to else {}
        self.updates.append({"update_id": len(self.updates), "edited_message" if edits else "message": message})
        return message["message_id"]

    def report(self, name, reporter):
        self.post("/report@fencun_bot", reporter, reply_to=name)

    def admin(self, user):
        member = {"status": "administrator", "is_anonymous": False, "user": self.message(0, "", user)["from"]}
        required = (name for name, field in ChatMemberAdministrator.model_fields.items() if field.is_required())
        return dict.fromkeys(required, self.has_rights) | member

    async def handle(self, request):
        token, method = request.match_info["path"].split("/")
        form, result = await request.post(), True
        if token != f"bot{TOKEN}":
            return web.json_response({"ok": False, "error_code": 401, "description": "Unauthorized"}, status=401)
        if method == "getMe":
            result = {"id": BOT, "is_bot": True, "first_name": "Fencun"}
        elif new := self.upgraded.get(int(form.get("chat_id", 0))):
            refusal = {"ok": False, "error_code": 400, "description": "The group was upgraded to a supergroup"}
            return web.json_response(refusal | {"parameters": {"migrate_to_chat_id": new}}, status=400)
        elif method == "getChatMember":
            result = self.admin(BOT)
        elif method == "getChatAdministrators":
            result = [self.admin(STAFF)]
        elif method == "getUpdates":
            await asyncio.sleep(0.05)
            result = self.updates[int(form.get("offset", 0)) :]  # so a restarted bot is sent everything again
        elif method == "deleteMessage" and self.limited:
            self.limited = False
            refusal = {"ok": False, "error_code": 429, "description": "Slow down", "parameters": {"retry_after": 1}}
            return web.json_response(refusal, status=429)
        elif method == "deleteMessage":
            self.deleted.append(int(form["message_id"]))
        elif method == "setMessageReaction":
            self.marked.append(int(form["message_id"]))
        elif method == "restrictChatMember" and int(form["chat_id"]) not in self.closed_to:
            self.muted.append(int(form["user_id"]))
        elif int(form["chat_id"]) in self.closed_to:
            return web.json_response({"ok": False, "error_code": 403, "description": "Forbidden"}, status=403)
        else:
            assert "parse_mode" not in form
            self.told.append((int(form["chat_id"]), form["text"]))
            result = self.message(next(self.ids), form["text"], BOT)
            self.written += [result["message_id"]] * (int(form["chat_id"]) == GROUP)
        return web.json_response({"ok": True, "result": result})


class Discord(Chat):
    name, scheme = "discord", "http"
    STAFF_ROLE, BOT_ROLE = "71", "72"

    def user(self, name):
        return {"id": str(name), "username": f"member{name}", "discriminator": "0", "avatar": None}

    def member(self, name):
        roles = {STAFF: [self.STAFF_ROLE], BOT: [self.BOT_ROLE]}.get(name, [])
        return {"user": self.user(name), "roles": roles, "joined_at": EPOCH, "flags": 0}

    def message(self, name, text, author, channel=GROUP):
        empty = {"attachments": [], "embeds": [], "mentions": [], "mention_roles": [], "edited_timestamp": None}
        flags = {"pinned": False, "mention_everyone": False, "tts": False, "type": 0, "timestamp": EPOCH}
        return (
            {"id": str(name), "channel_id": str(channel), "author": self.user(author), "content": text} | empty | flags
        )

    def dispatch(self, kind, data):
        self.push({"op": 0, "s": next(self.ids), "t": kind, "d": data})

    def post(self, text, author, reply_to=None, edits=None, forwards=None, edited_ago=timedelta()):
        """An update with no `edited_ago` is of a message that was never edited."""
        name = edits or next(self.ids)
        message = self.message(name, text, author) | {"guild_id": str(GROUP), "member": self.member(author)}
        if reply_to:
            message |= {"type": 19, "message_reference": {"message_id": str(reply_to), "channel_id": str(GROUP)}}
        if edits and edited_ago is not None:
            message["edited_timestamp"] = (datetime.now(UTC) - edited_ago).isoformat()
        if forwards:
            source = {"type": 1, "message_id": "1", "channel_id": "2"}
            message |= {"message_reference": source, "message_snapshots": [{"message": self.message(1, forwards, 1)}]}
        self.dispatch("MESSAGE_UPDATE" if edits else "MESSAGE_CREATE", message)
        return name

    def report(self, name, reporter):
        resolved = {"messages": {str(name): self.message(name, "", 1)}}
        command = {"id": "9", "name": "Report", "type": 3, "target_id": str(name), "resolved": resolved}
        place = {"guild_id": str(GROUP), "channel": {"id": str(GROUP), "type": 0}, "member": self.member(reporter)}
        head = {
            "id": "8",
            "application_id": str(BOT),
            "type": 2,
            "token": "t",
            "version": 1,
            "attachment_size_limit": 1,
        }
        self.dispatch("INTERACTION_CREATE", head | place | {"data": command})

    def guild(self):
        permissions = {str(GROUP): 0xC00, self.STAFF_ROLE: 0x2000, self.BOT_ROLE: 8 * self.has_rights}
        channel = {"type": 0, "name": "talk", "position": 0, "permission_overwrites": []}
        return {
            "id": str(GROUP),
            "name": "Club",
            "owner_id": "99",
            "roles": [{"id": name, "name": name, "permissions": str(bits)} for name, bits in permissions.items()],
            "channels": [channel | {"id": str(name)} for name in (GROUP, MODERATORS)],
            "members": [self.member(BOT)],
        }

    async def gateway(self, request):
        self.socket = gateway = web.WebSocketResponse()
        await gateway.prepare(request)
        await gateway.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in gateway:
            if frame.json()["op"] == 1:
                await gateway.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                ready = {"user": self.user(BOT), "session_id": "s", "resume_gateway_url": f"ws{self.url[4:]}"}
                ready |= {"guilds": [{"id": str(GROUP), "unavailable": True}], "application": {"id": BOT, "flags": 0}}
                await gateway.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
                await gateway.send_json(
                    {"op": 0, "s": 2, "t": "GUILD_CREATE", "d": self.guild() | {"unavailable": False}}
                )
        return gateway

    async def handle(self, request):
        def answer(content, status=200, **headers):
            return web.Response(
                body=json.dumps(content), status=status, headers={"Content-Type": "application/json"} | headers
            )

        steps = request.match_info["path"].split("/")
        if steps == [""]:
            return await self.gateway(request)
        if steps[0] == "interactions":
            self.answers.append((await request.json())["data"]["content"])
            return answer({"interaction": {"id": "8", "type": 2}})
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return answer({"message": "401: Unauthorized", "code": 0}, 401)
        match request.method, steps:
            case "GET", ["users", "@me"]:
                return answer(self.user(BOT))
            case "GET", ["oauth2", *_]:
                about = {"id": str(BOT), "name": "Fencun", "description": "", "icon": None, "verify_key": ""}
                return answer(about | {"bot_public": False, "bot_require_code_grant": False, "owner": self.user(2)})
            case "PUT", ["applications", *_]:
                return answer([])
            case "POST", ["users", "@me", "channels"]:
                to = (await request.json())["recipient_id"]
                return answer({"id": str(to), "type": 1, "recipients": [self.user(to)]})
            case "POST", ["channels", channel, "messages"] if int(channel) in self.closed_to:
                return answer({"message": "Cannot send messages to this user", "code": 50007}, 403)
            case "POST", ["channels", channel, "messages"]:
                sent = await request.json()
                assert sent["allowed_mentions"] == {"parse": []}
                self.told.append((int(channel), sent["content"]))
                name = next(self.ids)
                self.written += [name] * (int(channel) == GROUP)
                return answer(self.message(name, sent["content"], BOT, channel))
            case "DELETE", ["channels", _, "messages", _] if self.limited:
                self.limited = False
                return answer({"message": "Slow down", "retry_after": 1, "global": False}, 429, Via="1.1 google")
            case "DELETE", ["channels", _, "messages", name]:
                self.deleted.append(int(name))
            case "PUT", ["channels", _, "messages", name, "reactions", *_]:
                self.marked.append(int(name))
            case method, ["guilds", _, "members", name]:
                self.muted += [int(name)] * (method == "PATCH")
                return answer(self.member(int(name)))
        return web.Response(status=204)


class OneBot(Chat):
    name, scheme = "onebot", "ws"

    def post(self, text, author, reply_to=None):
        name, escaped = next(self.ids), text.replace("&", "&amp;").replace("[", "&#91;").replace("]", "&#93;")
        sender = {"nickname": f"Member {author}", "role": "admin" if author == STAFF else "member"}
        event = {"post_type": "message", "message_type": "group", "group_id": GROUP, "self_id": BOT, "sender": sender}
        # Implementations send either form.
        message = f"[CQ:reply,id={reply_to}]{escaped}" if reply_to else [{"type": "text", "data": {"text": text}}]
        self.push(event | {"message_id": name, "user_id": author, "message": message})
        return name

    def report(self, name, reporter):
        self.post("举报", reporter, reply_to=name)

    async def handle(self, request):
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return web.Response(status=403)
        self.socket = connection = web.WebSocketResponse()
        await connection.prepare(request)
        async for frame in connection:
            action, params, code = frame.json()["action"], frame.json()["params"], 0
            if action == "delete_msg":
                self.deleted.append(params["message_id"])
            elif action == "set_group_ban":
                self.muted.append(params["user_id"])
            elif action.startswith("send_") and params.get("user_id") in self.closed_to:
                code = 100
            elif action.startswith("send_"):
                (segment,), (to,) = params["message"], (value for name, value in params.items() if name != "message")
                self.told.append((to, segment["data"]["text"]))
            data = {"user_id": BOT, "role": "admin" if self.has_rights else "member"}
            status = "failed" if code else "ok"
            await connection.send_json({"status": status, "retcode": code, "data": data, "echo": frame.json()["echo"]})
        return connection
