import pytest

from game.benchmarks.synthesis import phrase, recording, silence
from game.models import Mode, Standing
from game.services import turns
from game.services.speaking import claim_turn
from game.voice.delivery import measure_delivery
from game.voice.sound import analyse_sound
from game.voice.words import read_words
from tests.support.clock import START
from tests.support.playing import finish, play_turn, start
from tests.support.speaking import SAID

pytestmark = pytest.mark.usefixtures("today")

SOUND = analyse_sound(recording(silence(0.1), phrase(2, 150, 250), silence(0.5)))


def speak_turn(run, quality=80, *, text=SAID):
    run.refresh_from_db()
    number, now = run.turns.count(), run.active_at
    turns.open_turn(run.pk, number, language="ja", now=now)
    claim_turn(run.pk, number, now=now)
    spoken = turns.Spoken(measure_delivery(SOUND, read_words(text)), SOUND.seconds, now)
    play_turn(run, quality, text=text, spoken=spoken)


def speak_to_the_end(run, quality=80, **options):
    while run.is_playing:
        speak_turn(run, quality, **options)
    return run


def values(client, slug):
    return [entry["value"] for entry in client.get(f"/api/v1/leaderboards/{slug}/").json()["results"]]


def test_voice_runs_are_ranked_apart_from_typed_ones(owner, client):
    spoken = speak_to_the_end(start(owner, voice=True), 90)
    assert {board.split(":")[0] for board in Standing.objects.values_list("board", flat=True)} == {"voice"}
    typed = finish(start(owner), 70)
    for period in ("today", "week", "all"):
        assert values(client, f"voice-casual-sprint-{period}") == [spoken.score] == [92]
        assert values(client, f"best-casual-sprint-{period}") == [typed.score] == [76]


def test_one_typed_reply_keeps_its_xp_and_unranks_a_voice_run(owner):
    run = start(owner, voice=True)
    typed = play_turn(run, seconds=10)
    speak_to_the_end(run)
    assert (typed.speed, typed.xp > 0, run.unranked) == (100, True, "typed")
    assert not Standing.objects.exists()


def test_a_turn_that_timed_out_in_silence_does_not_unrank_it(owner):
    run = start(owner, voice=True)
    play_turn(run, 0, text="", at_deadline=True)
    assert speak_to_the_end(run).is_ranked


@pytest.mark.parametrize(("text", "unranked"), [(SAID * 2, ""), (SAID * 4, "impossible")])
def test_a_transcript_must_fit_the_speech_and_not_the_reaction_time(owner, text, unranked):
    assert speak_to_the_end(start(owner, voice=True), text=text).unranked == unranked


def test_a_new_voice_limit_starts_a_season_for_voice_alone(owner):
    before = start(owner), start(owner, voice=True)
    Mode.objects.update(voice_time_limit=7)
    typed, spoken = start(owner), start(owner, voice=True)
    assert (typed.season, typed.combo_season) == (before[0].season, before[0].combo_season)
    assert (before[1].season.number, spoken.season.number, spoken.time_limit) == (1, 2, 7)


def test_the_result_links_the_voice_board_shows_each_delivery_and_plays_again_by_voice(owner, owner_client):
    run = speak_to_the_end(start(owner, voice=True, now=START))
    page = owner_client.get(run.get_absolute_url()).text
    assert "/leaderboards/voice-casual-sprint-week/" in page
    assert page.count('class="pitch-line"') == 10
    assert 'name="voice" value="on"' in page
    assert 'name="time_limit"' not in page
    assert "あおい" in owner_client.get("/leaderboards/voice-casual-sprint-week/").text.split("<main")[1]
