import itertools
from collections.abc import Callable, Iterator

import pytest

from game.judges.verdict import Flaw
from game.partner.embedded import Memory, Script, Speech, continue_talk, open_talk
from game.partner.embedded.memory import Place
from game.partner.phrasebook import fill
from game.partner.script import Flow, Position
from tests.game.partner.shipped import NAMES, script
from tests.game.partner.talking import verdict

Player = Callable[[Speech], tuple[str, Flaw | None]]

PLAYERS: dict[str, Player] = {
    "keen": lambda speech: (speech.example, None),
    "curt": lambda speech: ("へえ", Flaw.CURT),
    "rude": lambda speech: ("うるさい", Flaw.RUDE),
    "silent": lambda speech: ("", Flaw.EMPTY),
    "off topic": lambda speech: ("明日は雨らしい", Flaw.OFF_TOPIC),
    "confiding": lambda speech: ("私はカレーが好きです", None),
    "inquisitive": lambda speech: ("なんで？", None),
}
every_script = pytest.mark.parametrize(("style", "flow"), list(itertools.product(NAMES, Flow)))


def play_three_runs(script: Script, player: Player) -> Iterator[Speech]:
    seen: list[str] = []
    for seed in range(3):
        speech = open_talk(script, turns=10, seed=seed, player_name="田中", recent_scenes=seen)
        for turn in range(1, 11):
            yield speech
            seen.append(speech.scene)
            if turn < 10:
                reply, flaw = player(speech)
                speech = continue_talk(script, speech.memory, reply=reply, verdict=verdict(flaw))


@every_script
@pytest.mark.parametrize("player", PLAYERS)
def test_three_runs_in_a_row_repeat_no_line(style, flow, player):
    speeches = play_three_runs(script(style, flow), PLAYERS[player])
    lines = [speech.memory.trail[-1] if speech.scene else speech.text.splitlines()[-1] for speech in speeches]
    assert len(set(lines)) == 30


@every_script
def test_utterances_can_be_read_at_a_glance(style, flow):
    lengths = sorted(len(speech.text) for speech in play_three_runs(script(style, flow), PLAYERS["keen"]))
    assert lengths[-3] <= (60 if flow is Flow.SCATTER else 90)


def test_the_question_in_an_example_nearly_always_gets_a_written_answer():
    answered = []
    for style, flow in itertools.product(NAMES, Flow):
        whole = script(style, flow)
        for scene in whole.scenes:
            for index, beat in enumerate(scene.beats):
                if "？" in beat.example and scene.position is not Position.CLOSING:
                    memory = Memory(turn=2, trail=(Place(scene.key, index),))
                    reply = fill(beat.example, me=whole.name)
                    text = continue_talk(whole, memory, reply=reply, verdict=verdict()).text
                    answered.append(
                        any(fill(answer, me=whole.name) in text for answer in beat.answers.values())
                    )
    print(f"{sum(answered)} of {len(answered)} example questions get one of their beat's answers")
    assert sum(answered) / len(answered) >= 0.95
