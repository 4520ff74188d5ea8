import re

import pytest
from django.contrib.auth import get_user

from convdash.players.models import Player
from game.models import Run
from tests.conftest import PASSWORD

pytestmark = pytest.mark.django_db


def sign_up(client, path="/accounts/signup/", **fields):
    form = {
        "username": "sakura",
        "display_name": "佐藤さくら🌸",
        "password1": PASSWORD,
        "password2": PASSWORD,
    }
    return client.post(path, form | fields)


def log_in(client, username="aoi", password=PASSWORD, address="127.0.0.1"):
    return client.post("/accounts/login/", {"username": username, "password": password}, REMOTE_ADDR=address)


def test_signing_up_logs_in_under_a_japanese_name(client):
    sign_up(client)
    assert "佐藤さくら🌸" in client.get("/").text


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"username": "AOI"}, "username"),
        ({"display_name": "\u200b\u3164"}, "display_name"),
        ({"display_name": "あ" * 21}, "display_name"),
        ({"display_name": "あ\x00"}, "display_name"),
        ({"password1": "password", "password2": "password"}, "password2"),
    ],
)
def test_a_bad_sign_up_names_its_field(client, owner, fields, field):
    assert list(sign_up(client, **fields).context["form"].errors) == [field]
    assert Player.objects.count() == 1


def test_markup_in_a_name_stays_text(client):
    sign_up(client, display_name="<b>太字</b>")
    page = client.get("/").text
    assert "&lt;b&gt;太字" in page
    assert "<b>太字" not in page


def test_try_it_now_starts_a_guest_run_which_signing_up_keeps(client):
    run_url = client.post("/runs/").url
    assert get_user(client).is_guest

    failed = sign_up(client, password2="other")
    assert "as a guest" in failed.text
    assert sign_up(client, f"/accounts/signup/?next={run_url}").url == run_url

    player = Player.objects.get()
    assert (player.username, player.is_guest, Run.objects.get().player) == ("sakura", False, player)
    assert client.get(run_url).context["run"].player == player


def test_signing_up_never_leads_off_the_site(client):
    assert sign_up(client, "/accounts/signup/?next=//elsewhere.example/").url == "/"


def test_a_member_cannot_be_overwritten_through_the_sign_up_form(owner_client):
    sign_up(owner_client)
    assert Player.objects.get().username == "aoi"


def test_logging_in_and_out(client, owner):
    log_in(client)
    assert get_user(client) == owner
    client.post("/accounts/logout/")
    assert get_user(client).is_anonymous


def test_five_failures_lock_that_account_at_that_address_only(client, owner, stranger):
    for spelling in ["aoi", "ａｏｉ", " aoi", "aoi", "aoi"]:
        log_in(client, spelling, "wrong")

    locked = log_in(client)
    assert (locked.status_code, get_user(client).is_anonymous) == (429, True)
    assert "10 minutes" in locked.text
    log_in(client, "ren")
    assert get_user(client) == stranger
    log_in(client, address="127.0.0.2")
    assert get_user(client) == owner


def test_changing_the_password_keeps_this_session(owner_client, owner):
    form = {"old_password": PASSWORD, "new_password1": "new-horse-10", "new_password2": "new-horse-10"}
    owner_client.post("/accounts/password/", form)
    assert get_user(owner_client).check_password("new-horse-10")


def test_a_mailed_link_resets_the_password_once(client, owner, settings, mailoutbox):
    settings.MAIL_CONFIGURED = True
    client.post("/accounts/reset/", {"email": "aoi@example.com"})
    link = re.search(r"http://\S+", mailoutbox[0].body)[0]

    client.post(client.get(link).url, {"new_password1": "new-horse-10", "new_password2": "new-horse-10"})

    assert Player.objects.get().check_password("new-horse-10")
    assert "has expired" in client.get(link, follow=True).text


def test_without_mail_the_reset_page_says_whom_to_ask(client, owner, mailoutbox):
    assert "Ask its staff" in client.post("/accounts/reset/", {"email": "aoi@example.com"}).text
    assert not mailoutbox


def test_hints_can_be_turned_off_and_on(owner_client):
    owner_client.post("/accounts/options/")
    assert not Player.objects.get().wants_hints
    owner_client.post("/accounts/options/", {"hints": "on"})
    assert Player.objects.get().wants_hints
