from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.judges.verdict import Flaw
from game.partner.embedded import Memory, continue_talk
from game.partner.script import Feeling, Flow
from tests.game.partner.talking import CLOSING, OPENING, OTHERS, SCRIPT, Talk, beat, scene, verdict


def test_a_first_meeting_ignores_the_display_name_and_learns_the_one_given():
    talk = Talk(replace(SCRIPT, flow=Flow.INTRODUCTION), player_name="佐藤")
    assert "田中さん" in talk.say("田中です", Flaw.CURT)
    talk.pass_turns(8)
    said = "".join(speech.text for speech in talk.speeches)
    assert "佐藤" not in said
    assert 2 <= said.count("田中さん") <= 3


def test_a_fact_comes_back_once_as_a_line_of_its_own():
    talk = Talk.at_bread()
    talk.say("私はカレーが好きです")
    talk.pass_turns(7)
    (recall,) = [speech for speech in talk.speeches if speech.scene == ""]
    assert talk.speeches.index(recall) == 4
    assert "カレー" in recall.text
    assert "{" not in recall.example


@pytest.mark.parametrize("flow", [Flow.PINCH, Flow.SCATTER])
def test_the_hard_flows_have_no_recall_lines(flow):
    talk = Talk.at_bread(flow=flow)
    talk.say("私はカレーが好きです")
    talk.pass_turns(7)
    assert all(speech.scene for speech in talk.speeches)


def test_it_puts_off_asking_what_it_has_been_told():
    asking = scene("home", beat("ご出身はどちらですか？", Feeling.QUESTION))
    talk = Talk(replace(SCRIPT, scenes=(OPENING, asking, *OTHERS, CLOSING)))
    talk.say("私は大阪出身です")
    assert talk.last.scene != "home"


@pytest.mark.parametrize("stored", [{}, {"turn": 3, "added_in_a_later_release": True}])
def test_a_memory_from_another_release_still_opens(stored):
    speech = continue_talk(SCRIPT, Memory.model_validate(stored), reply="なんで？", verdict=verdict())
    assert speech.memory.turn == stored.get("turn", 1) + 1


_FRAGMENTS = [
    "{me}",
    "{thing}",
    "{0}",
    "が好きです",
    "と申します",
    "カレー",
    "？",
    "。",
    "、",
    " ",
    "何",
    "の",
    "は",
    "\ud800",
]


@settings(deadline=None)
@given(
    reply=st.text(max_size=500) | st.lists(st.sampled_from(_FRAGMENTS), max_size=30).map("".join),
    flaw=st.none() | st.sampled_from(Flaw),
)
def test_any_reply_gets_the_same_clean_line_every_time(reply, flaw):
    first, second = (Talk(replace(SCRIPT, flow=Flow.INTRODUCTION)) for _ in range(2))
    for talk in (first, second):
        for _ in range(5):
            talk.say(reply, flaw)
    assert first.speeches == second.speeches
    assert all(speech.text and "{" not in speech.text for speech in first.speeches)
