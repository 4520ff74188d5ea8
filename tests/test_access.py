"""Every route and socket, tried as a visitor, a stranger and the owner. A new route must be listed."""

import re
from fnmatch import fnmatchcase

import pytest
from asgiref.sync import sync_to_async
from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from convdash.players.tokens import make_token
from eavesdrop.live.routing import room_routes
from eavesdrop.models import Member
from eavesdrop.services import members
from eavesdrop.services.rooms import open_room
from game.live.routing import socket_routes
from game.models import DuelBlock, Race
from game.services.duels.safety import block
from manuscripts.models import Review, Suggestion
from manuscripts.services.works import open_sample
from tests.support import duelling
from tests.support.clock import START
from tests.support.playing import finish, member, play_turn, start
from tests.support.rooms import client_of
from tests.support.sockets import PATIENCE, Tab
from tests.support.writing import run_jobs

IN, OUT, HIDDEN = "let in", "asked to log in", "not found"
ANYONE = ({IN}, {IN}, {IN})
PLAYERS = ({OUT}, {IN}, {IN})
OWNER = ({OUT, HIDDEN}, {HIDDEN}, {IN})
NO_ONE = ({HIDDEN}, {HIDDEN}, {HIDDEN})
STAFF = ({OUT}, {OUT}, {OUT})

TABLE = [
    (NO_ONE, ["rooms/<*>/leave/"]),  # It is for members, and an owner can only close the room.
    (
        ANYONE,
        [
            *("", "healthz", "runs/", "daily/", "leaderboards/*", "works/", "works/sample/"),
            *("duels/", "duels/queue/", "duels/queue/poll/", "duels/invitations/*"),
            *("rooms/", "rooms/new/", "rooms/replay/", "rooms/sample/*", "rooms/join/*"),
            *(f"accounts/{page}" for page in ("signup/", "login/", "logout/", "reset/*", "language/")),
            *(
                f"api/v1/{page}/*"
                for page in ("leaderboards", "modes", "characters", "achievements", "schema", "docs")
            ),
            "admin/login/",
            "admin/logout/",
        ],
    ),
    (
        OWNER,
        [
            *(
                "runs/<*",
                "duels/<*",
                "duels/races/<*",
                "duels/blocks/<*",
                "rooms/<*",
                "works/<*",
                "accounts/tokens/<*",
            ),
            *("api/v1/me/runs/<*", "api/v1/me/works/<*", "api/v1/me/reviews/<*"),
        ],
    ),
    (
        PLAYERS,
        [
            *("growth/", "growth/drill/", "achievements/", "duels/queue/leave/", "duels/races/", "accounts/"),
            *(f"accounts/{page}/" for page in ("password", "options", "tokens", "download", "delete")),
            *(f"api/v1/me/{page}" for page in ("", "runs/", "works/", "statistics/", "achievements/")),
            "api/v1/score/",
        ],
    ),
    (STAFF, ["admin/*"]),
    (NO_ONE, ["^api/", "uploads/portraits/*"]),
]
ROUTES = {pattern: rule for rule, patterns in TABLE for pattern in patterns}


def every_route(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(pattern, "url_patterns"):
            yield from every_route(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


@pytest.fixture
def address_of(owner, today):
    """Makes one of each thing that the owner can own, and fills a route in with them."""
    other, run, work = member("other"), start(owner), open_sample(owner)
    run_jobs()
    play_turn(run)
    Race.objects.create(run=run, totals=[80] * run.turn_count)
    finish(start(other))
    room = open_room(owner, name="内緒", member_name="あおい", topic="", now=START)
    members.join(room.pk, other, name="ほか", now=START)
    room.members.filter(player=other).update(status=Member.Status.BANNED)
    duel = duelling.play(owner, other)
    block(owner.pk, other.pk)
    make_token(owner, "tests")
    values = {
        "": {"token": "x", "uidb64": "x", "name": "x.png", "object_id": 1, "id": 1, "content_type_id": 1},
        "runs/": {"run_id": run.pk, "number": 1},
        "leaderboards/": {"slug": "xp-all"},
        "duels/": {"duel_id": duel.pk, "run_id": run.pk, "block_id": DuelBlock.objects.get().pk},
        "rooms/": {
            "room_id": room.pk,
            "token": room.invitation,
            "slug": "banter",
            "member_id": room.members.last().pk,
        },
        "accounts/": {"token_id": owner.tokens.get().pk},
        "works/": {"work_id": work.pk, "pk": work.pk, "number": 3, "kind": "character", "form": "json"},
        "episodes/": {"notation": "pixiv", "suggestion_id": Suggestion.objects.get().pk},
        "me/runs/": {"pk": run.pk},
        "me/reviews/": {"pk": Review.objects.first().pk},
    }

    def address_of(route):
        known = {name: value for part, own in values.items() if part in route for name, value in own.items()}
        route = re.sub(r"\(\?P<app_label>.*", "game/", route).replace("(?P<url>.*)$", "x/").lstrip("^")
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(known[found[1]]), route)
        return f"/{path}?entry=characters/汐見 凪.md&path=characters/汐見 凪.md"

    return address_of


def outcome(client, address):
    """What a request changes is undone, so that each meets the same site."""
    cookies = client.cookies.copy()
    with transaction.atomic():
        response = client.get(address)
        if response.status_code == 405:
            response = client.post(
                address, content_type="application/json" if "/api/" in address else "text/plain"
            )
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.load({name: cookie.value for name, cookie in cookies.items()})
    if response.status_code == 401 or re.match("/(accounts|admin)/login/", response.get("Location", "")):
        return OUT
    return {404: HIDDEN, 403: "forbidden", 500: "failed"}.get(response.status_code, IN)


def test_each_route_lets_in_only_whom_it_should(address_of, owner, stranger):
    clients = [Client(), *map(client_of, (stranger, owner))]
    for client, player in zip(clients[1:], (stranger, owner), strict=True):
        client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {make_token(player, 'access')}"
    wrong = {}
    for route in every_route():
        rule = next((rule for pattern, rule in ROUTES.items() if fnmatchcase(route, pattern)), None)
        assert rule, f"{route} is not listed"
        outcomes = [outcome(client, address_of(route)) for client in clients]
        if not all(met in allowed for met, allowed in zip(outcomes, rule, strict=True)):
            wrong[route] = outcomes
    assert wrong == {}


async def test_each_socket_is_its_owners_alone(tabs, address_of, owner, stranger, clock):
    routes = [*socket_routes(clock), *room_routes(clock)]
    application = AuthMiddlewareStack(URLRouter(routes))
    for route in routes:
        address = await sync_to_async(address_of)(str(route.pattern))
        for player, expected in ((None, "error"), (stranger, "error"), (owner, "snapshot")):
            session = (await sync_to_async(client_of)(player)).cookies["sessionid"].value if player else ""
            tab = Tab(application, address.partition("?")[0], [(b"cookie", f"sessionid={session}".encode())])
            await tab.connect(PATIENCE)
            tabs.opened.append(tab)
            assert (await tab.frame())["type"] == expected, (address, player)
            if expected == "error":
                assert await tab.close_code() in (4401, 4404)
