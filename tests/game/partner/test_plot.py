from dataclasses import replace

import pytest

from game.partner.embedded import open_talk
from game.partner.script import Position
from tests.game.partner.talking import BOOK, BREAD, CLOSING, OPENING, OTHERS, SCRIPT, Talk


@pytest.mark.parametrize("turns", [1, 2, 5, 10, 30])
def test_the_last_line_and_no_other_is_the_closing(turns):
    talk = Talk(turns=turns)
    talk.pass_turns(turns - 1)
    assert [speech.scene == "bye" for speech in talk.speeches] == [False] * (turns - 1) + [True]


def test_the_characters_name_fills_the_line_and_the_example():
    opening = Talk().last
    assert (opening.text, opening.example) == ("真面目くんです。お名前は？", "真面目くんさん、例です。")


def test_unseen_scenes_come_first_and_then_the_least_recently_seen():
    opening = open_talk(
        SCRIPT, turns=10, seed=0, player_name="", recent_scenes=["空", "山", "bread", "川", "山"]
    )
    assert opening.memory.ahead == ("森", "空", "bread", "川")


@pytest.mark.parametrize("scenes", [(OPENING,), (BREAD,), (CLOSING,)])
def test_a_single_scene_is_enough_for_a_whole_run(scenes):
    talk = Talk(replace(SCRIPT, scenes=scenes))
    talk.pass_turns(9)
    assert all(speech.text and speech.example for speech in talk.speeches)
    assert talk.last.text.endswith((CLOSING.beats[0].line, BOOK.stand_ins[Position.CLOSING].line))


@pytest.mark.parametrize("left", [(), (BREAD.model_copy(update={"beats": BREAD.beats[:1]}),)])
def test_the_run_goes_on_when_its_scene_is_deleted_or_cut_short(left):
    talk = Talk.at_bread(1)
    talk.script = replace(SCRIPT, scenes=(*left, *OTHERS))
    talk.say("なんで？")
    assert talk.last.scene in [other.key for other in OTHERS]
