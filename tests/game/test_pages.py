import pytest

from game.models import Mode, Run, Scene, Turn
from tests.support.playing import REPLY, finish, play_turn, start, total_xp

pytestmark = pytest.mark.django_db


def test_the_home_page_speaks_the_browsers_language_until_the_switch_says_otherwise(client):
    assert "フリートークHELL" in client.get("/", headers={"accept-language": "ja"}).text
    assert "Free Talk HELL" in client.get("/", headers={"accept-language": "en-GB"}).text
    client.post("/accounts/language/", {"language": "ja"})
    assert "いますぐ遊ぶ" in client.get("/", headers={"accept-language": "en"}).text


def test_the_home_page_says_where_replies_go(client, settings):
    assert "go nowhere else" in client.get("/").text
    settings.LLM_BASE_URL = "http://user:secret@127.0.0.1:9/v1"
    page = client.get("/")
    assert "gpt-4o-mini at 127.0.0.1" in page.text
    assert "secret" not in page.text
    assert "default-src 'self'" in page["Content-Security-Policy"]


def test_a_run_starts_with_the_chosen_settings(owner_client):
    form = {"mode": "pinch-recovery", "character": "reisei", "turn_count": 15, "time_limit": 3}
    page = owner_client.post("/runs/", form, follow=True)
    run = page.context["run"]
    assert (run.mode.slug, run.character.slug, run.turn_count, run.time_limit) == tuple(form.values())
    assert run.turns.get().line not in page.text


@pytest.mark.parametrize(
    "form",
    [
        {"time_limit": 2},
        {"time_limit": 61},
        {"time_limit": "速く"},
        {"turn_count": 7},
        {"mode": "x"},
        {"character": "\x00"},
    ],
)
def test_bad_settings_are_refused_by_field(owner_client, form):
    page = owner_client.post("/runs/", form)
    assert (page.status_code, list(page.context["form"].errors)) == (400, list(form))
    assert "errorlist" in page.text
    assert not Run.objects.exists()


def test_a_site_with_nothing_to_play_says_so(owner_client):
    Scene.objects.update(is_active=False)
    assert "no scenes" in owner_client.post("/runs/").text
    Mode.objects.update(is_active=False)
    assert "nothing to play" in owner_client.post("/runs/").text


def test_the_result_shows_the_chart_each_turn_and_the_closing_comment(owner_client, owner):
    run = finish(start(owner, turn_count=5), text="<i>返事</i>")
    page = owner_client.get(run.get_absolute_url())
    assert [axis.value for axis in page.context["radar"].axes] == [80, 80, 80, 80, 100]
    assert page.text.count('<details class="card turn"') == 5
    assert run.comment in page.text
    assert "<i>返事" not in page.text
    assert '<input type="hidden" name="turn_count" value="5">' in page.text


def test_a_longer_result_takes_no_more_queries(owner_client, owner, django_assert_max_num_queries):
    short, long = finish(start(owner, turn_count=1)), finish(start(owner, turn_count=15))
    with django_assert_max_num_queries(20) as queries:
        owner_client.get(short.get_absolute_url())
    with django_assert_max_num_queries(len(queries)):
        owner_client.get(long.get_absolute_url())


def test_quitting_leads_to_what_was_scored_or_else_home(owner_client, owner):
    untouched, played = start(owner), start(owner)
    play_turn(played)
    assert owner_client.post(f"/runs/{untouched.pk}/quit/").url == "/"
    assert "not played to the end" in owner_client.post(f"/runs/{played.pk}/quit/", follow=True).text


def test_a_stranger_finds_nothing_of_a_run(client, owner, stranger):
    run = start(owner)
    play_turn(run)
    client.force_login(stranger)
    base = run.get_absolute_url()
    pages = [client.get(base + path) for path in ("", "turns/1/example/", "turns/1/retry/")]
    pages += [client.post(base + path, {"reply": REPLY}) for path in ("quit/", "turns/1/retry/")]
    assert [page.status_code for page in pages] == [404] * 5
    assert Run.objects.get().is_playing


def test_an_example_is_shown_only_once_the_line_is_answered(owner_client, owner):
    run = start(owner)
    url = f"/runs/{run.pk}/turns/1/example/"
    assert owner_client.get(url).status_code == 404
    turn = play_turn(run)
    page = owner_client.get(url, headers={"accept-language": "ja"}).text
    assert turn.example in page
    assert turn.why_ja in page


def test_a_retry_is_judged_and_changes_nothing(owner_client, owner):
    run = start(owner)
    turn = play_turn(run, 10, text="ふーん")
    url = f"/runs/{run.pk}/turns/1/retry/"

    page = owner_client.post(url, {"reply": turn.example})

    assert page.context["result"]["quality"] > page.context["before"] == 10
    assert (Turn.objects.get(number=1).quality, total_xp(owner.pk)) == (10, turn.xp)
    assert "Type a reply first" in owner_client.post(url, {"reply": " "}).text
