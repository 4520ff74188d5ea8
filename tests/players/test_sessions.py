from django.contrib.sessions.backends.db import SessionStore as StockStore

from convdash.players.sessions import SessionStore


def stored_by_django(seconds):
    session = StockStore()
    session["name"] = "あおい"
    session.set_expiry(seconds)
    session.save()
    return session.session_key


def test_a_session_that_django_s_own_store_wrote_is_read(db):
    assert SessionStore(stored_by_django(3600))["name"] == "あおい"


def test_an_expired_or_made_up_key_is_not_taken_on(db):
    for key in (stored_by_django(-1), "chosen-by-a-stranger"):
        session = SessionStore(key)
        assert (session.load(), session.session_key) == ({}, None)
