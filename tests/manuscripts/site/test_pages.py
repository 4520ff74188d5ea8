import json
import re

import pytest
import yaml
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from convdash.players.personal_data import delete_player, export_player
from manuscripts import urls
from manuscripts.judges.findings import Finding, Severity, Stage, Text
from manuscripts.models import Revision, Suggestion, VaultFile, Work
from manuscripts.pages.typesetting import typeset
from manuscripts.reports.notes import Note
from manuscripts.services.reading import thresholds_of
from manuscripts.text.reading import read_prose
from tests.manuscripts.site.desk import filled_in
from tests.support.writing import LEAK

HOSTILE = "<script>alert(1)</script>"


def every_url(work):
    values = {
        "kind": "character",
        "form": "json",
        "notation": "pixiv",
        "suggestion_id": Suggestion.objects.get().pk,
    }
    for patterns, fixed in ((urls._work, {}), (urls._episode, {"number": 3})):
        for pattern in patterns:
            if name := getattr(pattern, "name", None):
                own = {key: values[key] for key in pattern.pattern.converters}
                url = reverse(f"manuscripts:{name}", kwargs={"work_id": work.pk, **fixed, **own})
                yield f"{url}?entry=characters/汐見 凪.md&path=characters/汐見 凪.md"


def test_every_page_of_a_work_is_its_owners_alone(owner_client, work, stranger, staff_client):
    (other := Client()).force_login(stranger)
    for url in every_url(work):
        assert owner_client.get(url).status_code in (200, 302, 405), url
        for client, refusal in ((other, 404), (staff_client, 404), (Client(), 302)):
            assert {client.get(url).status_code, client.post(url).status_code} - {405} == {refusal}, url
    assert work.title not in other.get("/works/").text


def test_what_a_writer_types_stays_text_on_every_page(third, work):
    Work.objects.update(title=HOSTILE + '"\\')
    third.replace("形見の万年筆を", f"{HOSTILE}｜{HOSTILE}《{HOSTILE}》形見の万年筆を", title=HOSTILE)
    third.decide("waive", LEAK, note=HOSTILE)
    Suggestion.objects.exclude(revision=third.revision).delete()
    pages = [third.client.get(url) for url in ("/works/", *every_url(work))]
    assert not [page for page in pages if "text/html" in page["Content-Type"] and HOSTILE in page.text]
    assert "&lt;script&gt;" in third.page


def test_highlights_land_on_their_words_after_an_emoji_and_take_ruby_whole():
    prose = read_prose("😀葛\U000e0100城の｜硝子戸《ガラスど》だ。\n次。")

    def note(index, words, severity):
        start = prose.text.index(words)
        where = {"start": start, "end": start + len(words)}
        return Note(
            index,
            Finding(stage=Stage.QUALITY, category="", rule="", severity=severity, message=Text(), **where),
            prose,
        )

    html = typeset(prose, [note(0, "葛\U000e0100城", Severity.ERROR), note(1, "戸だ。\n次", Severity.INFO)])
    highlighted = [
        (int(index), re.sub("<.*?>", "", words))
        for index, words in re.findall(r'data-notes="(\d)">(.*?)</a>', html)
    ]
    assert highlighted == [(0, "葛\U000e0100城"), (1, "硝子戸（ガラスど）"), (1, "だ。"), (1, "次")]
    assert re.findall(r'id="at-(\d)"', html) == ["0", "1"]


def test_the_report_is_exported_in_three_forms_and_the_text_in_each_notation(third):
    def export(name, form):
        return third.client.get(third.url(name, form)).text

    [report] = json.loads(export("export_report", "json"))["episodes"]
    assert yaml.safe_load(export("export_report", "yaml"))["episodes"] == [report]
    assert report["findings"][0]["quote"] == LEAK
    assert f"> {LEAK}" in export("export_report", "markdown")
    assert "[[rb:雨合羽 > あまがっぱ]]" in export("export_text", "pixiv")


def test_the_contents_take_as_many_queries_for_three_episodes_as_for_one(owner_client, work):
    with CaptureQueriesContext(connection) as three:
        page = owner_client.get(work.get_absolute_url())
    work.episodes.filter(number__gt=1).delete()
    with CaptureQueriesContext(connection) as one:
        owner_client.get(work.get_absolute_url())
    assert len(three) == len(one)
    assert [len(line.dots) for line in page.context["lines"]] == [3] * 8


def test_the_writer_edits_thresholds_into_their_file(owner_client, work):
    url = f"/works/{work.pk}/settings/"
    data = filled_in(owner_client.get(url).context["thresholds_form"]) | {"action": "thresholds"}
    assert "must rise" in owner_client.post(url, data | {"warning": 0.9}).text

    owner_client.post(url, data | {"minimum_resonance": 0.7, "learning": "", "retried": []})
    thresholds = thresholds_of(work)
    assert (thresholds.minimums_in(1)["resonance"], thresholds.retried) == (0.7, set())
    assert b"minimum_resonance: 0.7" in work.files.get(path__endswith="thresholds.yaml").data


def test_staff_edit_thresholds_and_see_no_prose(staff_client, third, work):
    url = f"/admin/manuscripts/work/{work.pk}/change/"
    staff_client.post(
        url, filled_in(staff_client.get(url).context["adminform"].form) | {"minimum_prose": 0.9}
    )
    assert thresholds_of(work).minimums["prose"] == 0.9

    paths = [
        "work/",
        f"work/{work.pk}/change/",
        f"work/{work.pk}/delete/",
        "review/",
        f"review/{third.review.pk}/change/",
    ]
    for page in (staff_client.get(f"/admin/manuscripts/{path}") for path in paths):
        assert work.title in page.text
        assert not re.search("万年筆|源造|欠航", page.text)


def test_a_players_export_holds_their_works_and_deletion_removes_them(third, owner):
    third.decide("waive", LEAK, note="ここで明かす")
    [exported] = export_player(owner)["works"]
    [revision] = exported["episodes"][2]["revisions"]
    assert (revision["source"], revision["decisions"][0]["note"]) == (third.revision.source, "ここで明かす")
    delete_player(owner)
    assert not Revision.objects.exists()
    assert not VaultFile.objects.exists()


@pytest.mark.parametrize("data", [{"base": "x", "action": "approve"}, {"action": "shred"}])
def test_a_malformed_decision_is_a_bad_request(first, data):
    assert first.client.post(first.url("decide"), {"base": first.revision.pk, **data}).status_code == 400
