"""As much of Discord's REST API and gateway as the bridge uses, on loopback."""

import json
from itertools import count

from aiohttp import web

TOKEN = "loopback-token"
GUILD, CHANNEL, OTHER_CHANNEL = (
    1_300_000_000_000_000_001,
    1_300_000_000_000_000_002,
    1_300_000_000_000_000_003,
)
MESSAGE_CONTENT = 1 << 15
HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 1, 2, 6, 10, 11


def user(number, name, **fields):
    return {
        "id": str(10**18 + number),
        "username": f"user{number}",
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        **fields,
    }


BOT = user(10, "ConvDash Bot", bot=True)
AOI, KEN, MIO = user(11, "あおい"), user(12, "けん"), user(13, "みお")


def answer(body, status=200, **headers):
    # The library reads a body as JSON only under exactly this type.
    return web.Response(
        body=json.dumps(body), status=status, headers={"Content-Type": "application/json", **headers}
    )


class LoopbackDiscord:
    def __init__(self):
        self.posts, self.deleted, self.refusals = [], [], []
        self.allows_content, self.has_gateway = True, True
        self.intents = self.socket = None
        self._ids, self._sequence, self._by_nonce = count(1_400_000_000_000_000_000), count(1), {}

    async def start(self):
        application = web.Application()
        application.router.add_get("/api/users/@me", self._me)
        application.router.add_get("/api/oauth2/applications/@me", self._application)
        application.router.add_post("/api/channels/{channel}/messages", self._post)
        application.router.add_delete("/api/channels/{channel}/messages/{message}", self._delete)
        application.router.add_get("/gateway", self._gateway)
        self._runner = web.AppRunner(application, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api, self.gateway = f"http://{address}/api", f"ws://{address}/gateway"

    async def stop(self):
        await self._runner.cleanup()

    def message(self, author, content, *, channel=CHANNEL, **fields):
        return {
            "id": str(next(self._ids)),
            "channel_id": str(channel),
            "guild_id": str(GUILD),
            "author": author,
            "content": content,
            "type": 0,
            "timestamp": "2026-04-08T03:00:00+00:00",
            **fields,
        }

    async def dispatch(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return answer({"message": "401: Unauthorized", "code": 0}, 401)
        return answer(BOT)

    async def _application(self, request):
        fields = {
            "id": "9",
            "name": "ConvDash",
            "description": "",
            "icon": None,
            "owner": AOI,
            "verify_key": "",
        }
        return answer({**fields, "bot_public": False, "bot_require_code_grant": False})

    async def _post(self, request):
        body = await request.json()
        if self.refusals:
            refusal = {"message": "Refused", "code": 0, "retry_after": 0.001, "global": False}
            return answer(refusal, self.refusals.pop(0), Via="1.1 loopback")
        if not 0 < len(body["content"]) <= 2000 or len(body["nonce"]) > 25:
            return answer({"message": "Invalid Form Body", "code": 50035}, 400)
        if not (body.get("enforce_nonce") and body["nonce"] in self._by_nonce):
            message = self.message(BOT, body["content"], channel=request.match_info["channel"])
            self._by_nonce[body["nonce"]] = message
            self.posts.append(body | message)
            await self.dispatch("MESSAGE_CREATE", message)
        return answer(self._by_nonce[body["nonce"]])

    async def _delete(self, request):
        self.deleted.append(request.match_info["message"])
        return web.Response(status=204)

    async def _gateway(self, request):
        if not self.has_gateway:
            return web.Response(status=503)
        self.socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif sent["op"] == RESUME:
                await self.dispatch("RESUMED", {})
            elif sent["op"] == IDENTIFY:
                await self._identify(sent["d"]["intents"])
        return socket

    async def _identify(self, intents):
        self.intents = intents
        if intents & MESSAGE_CONTENT and not self.allows_content:
            await self.socket.close(code=4014)
            return
        session = {"session_id": "1", "resume_gateway_url": self.gateway}
        await self.dispatch(
            "READY", {"user": BOT, "guilds": [{"id": str(GUILD), "unavailable": True}], **session}
        )
        channels = [
            {"id": str(number), "type": 0, "name": name, "position": 0}
            for number, name in ((CHANNEL, "雑談"), (OTHER_CHANNEL, "連絡"))
        ]
        members = [{"user": BOT, "roles": [], "flags": 0}]
        guild = {"id": str(GUILD), "name": "読書会", "unavailable": False, "member_count": 4}
        await self.dispatch("GUILD_CREATE", {**guild, "channels": channels, "members": members})
