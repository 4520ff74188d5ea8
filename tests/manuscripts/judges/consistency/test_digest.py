import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from manuscripts.bible.entries import Bible, Character, Episodes, Phase, Rule, Setting, Thread
from manuscripts.judges.checks import character, phase, timeline, world
from manuscripts.judges.checks.digest import Digest, digest, digest_key
from tests.manuscripts.judges.consistency.harbour import BIBLE, NAO, case, episode

CHECKS = (character.check, world.check, timeline.check, phase.check)
PIECES = re.findall(
    "[^/]+",
    "奈緒/修平/親方/灯台/彼/僕/兄/は/が/の/を/、/。/「/」/\n/赤い/瞳/髪/十七/歳/三/年前/日後/から/月曜/13月/"
    "右腕/骨折した/泳げない/橋/本/北/にある/笑った/だ/あとで/崩れた/𠮷",
)


def test_appearances_count_every_name_of_a_character():
    text = "早瀬奈緒は坂を下りた。奈緒は親方を呼んだ。早瀬家は遠い。隣の親方も来た。"
    assert digest(episode(text), BIBLE).appearances == {"早瀬 奈緒": 2, "源蔵": 1}


def test_a_name_inside_another_word_is_no_appearance():
    bible = Bible(characters=(Character(name="蓮"), Character(name="リン")))
    assert digest(episode("蓮根とリンゴを買った。"), bible).appearances == {}


def test_a_thread_is_kept_in_the_words_that_showed_it():
    bible = Bible(threads=(Thread(id="key", title="古い鍵", keywords=("古い鍵",)),))
    assert digest(episode("古いかぎを拾った。"), bible).threads == {"key": "古いかぎ"}


def test_a_stored_digest_serves_as_well_as_a_fresh_one():
    checked = case("修平は岸まで泳いだ。", after=[episode("修平は泳げない。", date="2031-04-10")])
    adapter = TypeAdapter(Digest)
    stored = [adapter.validate_json(adapter.dump_json(it)) for it in checked.earlier]
    assert stored == checked.earlier
    assert [it.rule for it in character.check(replace(checked, earlier=stored))] == ["ability-conflict"]


@pytest.mark.parametrize(
    ("change", "is_stale"),
    [
        ({"aliases": ("なお",)}, True),
        ({"narrator": True}, True),
        ({"facts": {"瞳": "緑"}}, False),
        ({"phases": ()}, False),
    ],
)
def test_only_what_changes_the_reading_changes_the_key(change, is_stale):
    edited = replace(BIBLE, characters=(replace(NAO, **change), *BIBLE.characters[1:]))
    assert (digest_key(edited) != digest_key(BIBLE)) == is_stale


@settings(max_examples=150, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), min_size=2, max_size=2))
def test_any_text_yields_findings_that_lie_inside_it_and_cite_their_other_side(texts):
    first = episode(texts[0], date="2031-04-10")
    checked = case(texts[1], after=[first], number=6, date="2031-04-12")
    for finding in (it for check in CHECKS for it in check(checked) or []):
        assert 0 <= finding.start < finding.end <= len(checked.episode.prose.text)
        assert finding.reference.quote


@pytest.mark.parametrize("odd", ["", " ", "(", "[a-", "。", "\\", "9" * 400])
def test_a_writers_words_are_never_taken_for_patterns(odd):
    phases = (Phase(episodes=Episodes(1), cannot=(odd,), facts={"役職": odd}),)
    person = Character(
        name="奈緒",
        aliases=(odd,),
        first_person=(odd,),
        facts={odd: odd, "年齢": odd},
        relations={odd: odd},
        phases=phases,
    )
    place = Setting(
        name="町", aliases=(odd,), facts={odd: "3本", "橋": odd}, rules=(Rule(text="", never=(odd,)),)
    )
    checked = case(
        "奈緒は坂を下りた", bible=Bible(characters=(person,), settings=(place,)), date="2031-04-10"
    )
    assert [check(checked) for check in CHECKS] == [[], [], [], []]
