import io

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import model_to_dict
from django.urls import reverse
from PIL import Image

from convdash.content import install
from convdash.llm.models import Call
from convdash.monitoring.models import Timing
from game.models import Beat, Character, Mode, Rulebook, Scene, SpeakingStyle
from game.services.content import install_content
from tests.support.playing import finish, start

pytestmark = pytest.mark.django_db

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


def url_of(model, page, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=args)


def edit(client, row, **changes):
    """Returns the errors of the form, if it has any."""
    form = {name: value for name, value in model_to_dict(row).items() if name != "portrait"}
    page = client.post(url_of(type(row), "change", row.pk), form | changes)
    return str(page.context["errors"]) if page.status_code == 200 else ""


def test_a_new_site_has_the_four_modes_and_characters():
    assert [(m.slug, str(m.speed_weight), m.time_limit, m.turn_count) for m in Mode.objects.all()] == [
        ("first-meeting", "0.15", 40, 10),
        ("casual-sprint", "0.20", 25, 10),
        ("pinch-recovery", "0.20", 30, 10),
        ("freetalk-hell", "0.40", 12, 10),
    ]
    assert {c.name for c in Character.objects.all()} == {
        "真面目くん",
        "明るい女子",
        "オタク仲間",
        "冷静タイプ",
    }


def test_installing_again_undoes_no_edit_or_deletion():
    Mode.objects.filter(slug="casual-sprint").update(slug="renamed", time_limit=9)
    Character.objects.filter(slug="akari").delete()
    SpeakingStyle.objects.filter(slug="cheerful").delete()
    Scene.objects.filter(flow="pinch").delete()
    Beat.objects.update(line="書き直した")

    def everything():
        return [list(model.objects.values()) for model in (Mode, Character, SpeakingStyle, Scene, Beat)]

    before = everything()
    install(install_content)
    assert everything() == before


def test_every_admin_page_opens_with_its_rows(staff_client, owner):
    finish(start(owner))
    Call.objects.create(player=owner, prompt_tokens=1, completion_tokens=1, estimated=False, latency_ms=1)
    for model in admin.site._registry.keys() - {Timing}:  # Its page is a summary, not a list.
        listing = staff_client.get(url_of(model, "changelist"), {"q": ""})
        assert listing.context["cl"].result_count == model.objects.count()
        if row := model.objects.first():
            assert staff_client.get(url_of(model, "change", row.pk)).context["original"] == row


def test_a_stored_score_cannot_be_edited(staff_client, owner):
    turn = finish(start(owner)).turns.first()
    assert staff_client.post(url_of(type(turn), "change", turn.pk), {"total": 100}).status_code == 403


def test_weights_must_sum_to_one(staff_client):
    mode = Mode.objects.first()
    assert "sum to 1" in edit(staff_client, mode, speed_weight="0.5")
    assert "sum to 1" in edit(staff_client, mode, speed_weight="-0.5", quality_weight="1.5")
    assert edit(staff_client, mode, speed_weight="0.07", quality_weight="0.93") == ""


def test_cut_offs_must_descend(staff_client):
    assert "must fall" in edit(staff_client, Rulebook.current(), a_minimum=95)
    assert edit(staff_client, Rulebook.current(), a_minimum=80, judge_deadline=1.5) == ""
    assert Rulebook.current().judge_deadline == 1.5


def test_broken_yaml_is_refused_with_its_place(staff_client):
    style = SpeakingStyle.objects.first()
    assert "line 2" in edit(staff_client, style, profile="出身: 長野\n年齢: 二十: 六")
    assert "half-width colon" in edit(staff_client, style, profile="出身：長野")
    assert "Field required" in edit(staff_client, style, phrasebook="{}")


def test_a_new_scene_and_character_play_without_a_restart(staff_client, owner):
    style = SpeakingStyle.objects.get(slug="cool")
    Character.objects.create(slug="new", name="新入り", given_name="ソラ", description="新顔", style=style)
    assert "ソラ" in start(owner, "first-meeting", "new").turns.get().line

    Scene.objects.filter(position="opening").delete()
    beat = {
        "order": 1,
        "line": "どうも、{me}です。",
        "feeling": "neutral",
        "example": "どうも！",
        "why_ja": "挨拶",
        "why_en": "Hi",
    }
    form = {
        "style": style.pk,
        "flow": "introduction",
        "position": "opening",
        "topic": "挨拶",
        "is_active": "on",
    }
    form |= {"beats-TOTAL_FORMS": 1, "beats-INITIAL_FORMS": 0} | {f"beats-0-{k}": v for k, v in beat.items()}
    staff_client.post(url_of(Scene, "add"), form)

    assert start(owner, "first-meeting", "new").turns.get().line == "どうも、ソラです。"


def png():
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "kind"), [("顔.svg", SVG, "image/svg+xml"), ("a.png", png(), "image/png")]
)
def test_an_uploaded_portrait_is_served_where_it_can_run_no_script(staff_client, name, content, kind):
    character = Character.objects.first()
    assert edit(staff_client, character, portrait=SimpleUploadedFile(name, content)) == ""
    character.refresh_from_db()
    served = staff_client.get(character.portrait_url)
    assert (served.content, served["Content-Type"]) == (content, kind)
    assert "sandbox" in served["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.svg", b"<html/>", "not an SVG"),
        ("a.png", SVG, "valid image"),
        ("a.html", SVG, "extension"),
        ("a.svg", SVG + b" " * 2**20, "1 MB"),
    ],
    ids=range(4),
)
def test_a_bad_portrait_is_refused(staff_client, name, content, cause):
    assert cause in edit(staff_client, Character.objects.first(), portrait=SimpleUploadedFile(name, content))


def test_a_character_whose_upload_is_lost_can_still_be_edited(staff_client):
    Character.objects.update(portrait="portraits/lost.png")
    assert edit(staff_client, Character.objects.first(), name="改名") == ""


def test_a_bonus_is_bounded(staff_client):
    assert "1000" in edit(staff_client, Rulebook.current(), s_bonus=30_000)
