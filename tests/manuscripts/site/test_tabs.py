"""Forms that are sent twice, or from a tab that has missed a change."""

import re

import pytest

from manuscripts.services.reading import thresholds_of
from tests.manuscripts.site.desk import filled_in


def hidden(page, name):
    return re.findall(f'name="{name}" value="([^"]*)"', page.text)


def new_episode(client, work, source):
    [offered] = hidden(client.get(f"/works/{work.pk}/write/"), "offered")
    return {"source": source, "notation": "auto", "review": "", "offered": offered}


def settings_form(page, action):
    versions = dict(zip(("work", "thresholds"), hidden(page, "version"), strict=True))
    return filled_in(page.context[f"{action}_form"]) | {"action": action, "version": versions[action]}


def test_a_double_click_makes_one_episode(owner_client, work):
    data = new_episode(owner_client, work, "嵐だ。")
    first, second = (owner_client.post(f"/works/{work.pk}/write/", data) for _ in range(2))
    assert first.url == second.url
    assert work.episodes.count() == 4


def test_two_tabs_opened_together_each_make_their_episode(owner_client, work):
    for data in [new_episode(owner_client, work, source) for source in ("嵐だ。", "凪だ。")]:
        owner_client.post(f"/works/{work.pk}/write/", data)
    assert [it.current.source for it in work.episodes.filter(number__gt=3)] == ["嵐だ。", "凪だ。"]


def test_the_same_text_can_be_added_again_on_purpose(owner_client, work):
    for _ in range(2):
        owner_client.post(f"/works/{work.pk}/write/", new_episode(owner_client, work, "休載。"))
    assert work.episodes.count() == 5


def saved(work):
    work.refresh_from_db()
    return work.title, thresholds_of(work).minimums_in(99)["resonance"]


@pytest.mark.parametrize(
    ("action", "newer", "older"),
    [
        ("work", {"title": "新しい題"}, {"title": "古い題"}),
        ("thresholds", {"minimum_resonance": 0.71}, {"minimum_resonance": 0.33}),
    ],
)
def test_a_stale_settings_tab_keeps_its_values_and_overwrites_nothing(
    owner_client, work, action, newer, older
):
    url, before = f"/works/{work.pk}/settings/", saved(work)
    opened = settings_form(owner_client.get(url), action)
    assert [owner_client.post(url, opened | newer).status_code for _ in range(2)] == [302, 302]
    after = saved(work)

    refused = owner_client.post(url, opened | older)
    assert refused.status_code == 409
    assert all(str(it) in refused.text for it in ("changed in another tab", *older.values()))
    assert owner_client.post(url, settings_form(refused, action)).status_code == 409
    assert saved(work) == after != before


def test_saving_one_settings_form_leaves_the_other_fresh(owner_client, work):
    url = f"/works/{work.pk}/settings/"
    page = owner_client.get(url)
    owner_client.post(url, settings_form(page, "work") | {"title": "新しい題"})
    owner_client.post(url, settings_form(page, "thresholds") | {"minimum_resonance": 0.71})
    assert saved(work) == ("新しい題", 0.71)
