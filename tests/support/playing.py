"""Playing runs through the services, with verdicts that the test chooses."""

from datetime import timedelta

from convdash.players.models import Player
from convdash.progress.models import Award
from game.judges.panel import Ruling
from game.judges.verdict import Engine, Verdict
from game.models import Character, Mode
from game.partner.embedded import Memory, Speech
from game.scoring import Aspects
from game.services import turns
from game.services.starting import start_run
from tests.support.clock import START

REPLY = "それは気になる！どうしてそうなったの？"


def start(player, mode="casual-sprint", character="akari", *, now=START, **options):
    return start_run(
        player, Mode.objects.get(slug=mode), Character.objects.get(slug=character), now=now, **options
    )


def ruling(quality=80, *, engine=Engine.EMBEDDED, version="test", fallback=None):
    aspects = quality if isinstance(quality, Aspects) else Aspects(quality, quality, quality, quality)
    return Ruling(Verdict(aspects, "ヒント", engine, version, comment="いいね✨"), fallback)


def play_turn(run, quality=80, *, text=REPLY, seconds=4, engine=None, fallback=None, **reply):
    run.refresh_from_db()
    number, opened = run.turns.count(), run.active_at
    now = opened + timedelta(seconds=seconds)
    turns.open_turn(run.pk, number, language="ja", now=opened)
    turns.accept_reply(run.pk, number, turns.Reply(text=text, arrived_at=now, **reply))
    speech = Speech(f"{number + 1}番目の話", Memory(), "", "お手本です", "理由です", "The reason")
    turns.record_ruling(
        run.pk,
        number,
        ruling(quality, engine=engine or Engine(run.judge), version=run.judge_version, fallback=fallback),
        next_speech=speech if number < run.turn_count else None,
        rewriting=False,
        now=now,
    )
    run.refresh_from_db()
    return run.turns.get(number=number)


def finish(run, quality=80, **options):
    while run.is_playing:
        play_turn(run, quality, **options)
    return run


def total_xp(player_id):
    return sum(Award.objects.filter(player=player_id).values_list("xp", flat=True))


def member(name, **fields):
    return Player.objects.create_user(f"login-{name}", f"{name}@example.com", display_name=name, **fields)
