"""The listener's steps, with the embedded engine."""

from datetime import timedelta

import pytest

from eavesdrop.listener import embedded
from eavesdrop.listener.decisions import Decision, Reason, State, explain
from eavesdrop.listener.talk import Intervention, Message, Situation
from tests.eavesdrop.listener.chats import (
    CALM,
    GOODBYE,
    MUDDLE,
    OTHER_MUDDLE,
    OTHER_QUARREL,
    QUARREL,
    REQUEST,
    START,
    chat,
    decide_on,
    decisions,
    last_lines,
    spoken,
)


async def test_it_judges_nothing_until_people_have_sent_three_messages():
    first = await decisions(chat("あや: やあ\nbot: 時報です\nそう: どうも\nりの: こんにちは"))

    assert [decision.reason for decision in first] == ["too_few", "bot", "too_few", "calm"]
    assert [decision.state for decision in first] == [None, None, None, State.ACTIVE]


def test_it_reads_the_last_twenty_messages():
    messages = chat(CALM.rstrip() * 5)

    assert Situation(messages, START).window == tuple(messages[10:])


@pytest.mark.parametrize(
    ("script", "state", "reason"),
    [
        (QUARREL, State.CONFLICT, Reason.CONFLICT),
        (MUDDLE, State.MISUNDERSTANDING, Reason.MISUNDERSTANDING),
        (REQUEST, State.ACTIVE, Reason.UNANSWERED),
    ],
)
async def test_trouble_is_met_once_but_not_at_its_first_word(script, state, reason):
    made = await decisions(chat(script))

    [place] = [place for place, decision in enumerate(made) if decision.speak]
    assert place > 3
    assert (made[place].state, made[place].reason) == (state, reason)
    assert (made[place].judge, made[place].version) == ("embedded", embedded.version())


async def test_it_never_speaks_into_an_ending_even_after_a_quarrel():
    decision = await decide_on(chat(QUARREL + "けん: 今日はもう寝るわ\nみき: 私も寝る。おやすみ"))

    assert (decision.state, decision.speak, decision.reason) == (State.ENDING, False, Reason.ENDING)


async def test_it_waits_out_its_interval_and_says_for_how_long():
    talk = chat(QUARREL)
    past = Intervention(talk[-1].at - timedelta(minutes=6), "前の発言", State.MISUNDERSTANDING, ())

    waiting = await decide_on(talk, interventions=[past])
    free = await decide_on(talk, interventions=[past], interval=timedelta(minutes=6))

    assert (waiting.reason, waiting.state, waiting.detail["minutes_left"]) == ("cooldown", "conflict", 4)
    assert free.speak


async def test_an_interval_longer_than_its_memory_still_holds():
    talk = chat(OTHER_QUARREL, after=chat(QUARREL), minutes=90)

    assert len(await spoken(talk, interval=timedelta(hours=2))) == 1


async def test_a_goodbye_during_the_cooldown_is_known_for_one():
    assert (await decisions(chat(GOODBYE, after=chat(MUDDLE))))[-1].reason == Reason.ENDING


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (QUARREL, last_lines(QUARREL, 4)),
        (MUDDLE, last_lines(MUDDLE, 4)),
        (REQUEST, last_lines(REQUEST, 5)),
        (
            QUARREL,
            "けん: だから俺のせいにすんなって\nみき: 言い訳ばっかりで呆れる\nけん: しつこいんだよ、黙れ",
        ),
        (
            MUDDLE,
            "あや: え、やっぱり火曜だよね？\nそう: いや木曜のはずだけど\nりの: どっちなのか全然わからない",
        ),
    ],
)
async def test_the_same_trouble_going_on_is_left_alone(first, second):
    made = await decisions(chat(second, after=chat(first), minutes=15))

    assert sum(decision.speak for decision in made) == 1
    assert made[-1].reason == Reason.UNCHANGED


@pytest.mark.parametrize(
    ("first", "second"),
    [(QUARREL, OTHER_QUARREL), (QUARREL, REQUEST), (MUDDLE, OTHER_MUDDLE), (REQUEST, MUDDLE)],
)
async def test_another_conversation_or_a_new_point_is_met_in_new_words(first, second):
    earlier, later = await spoken(chat(second, after=chat(first), minutes=15))

    assert earlier.reply[-20:] != later.reply[-20:]


async def test_a_muddle_that_turns_into_a_quarrel_has_changed():
    quarrel = """
        あや: 陶芸教室の日も覚えられないの？呆れる
        そう: お前の伝え方が悪いんだろ
        あや: 人のせいにしないでよ、最低"""

    said = await spoken(chat(quarrel, after=chat(MUDDLE), minutes=15))

    assert [decision.reason for decision in said] == [Reason.MISUNDERSTANDING, Reason.CONFLICT]


async def test_history_counts_for_an_hour():
    assert len(await spoken(chat(last_lines(QUARREL, 4), after=chat(QUARREL), minutes=61))) == 2


def test_an_intervention_saves_the_last_five_of_peoples_messages():
    messages = chat(QUARREL + "bot: 時報です")

    saved = Situation(messages, START).intervention(
        Decision(State.CONFLICT, True, Reason.CONFLICT, "まあまあ")
    )

    assert saved == Intervention(START, "まあまあ", State.CONFLICT, tuple(messages[2:7]))


async def test_a_reply_that_was_not_posted_starts_no_cooldown():
    talk = chat(QUARREL)

    assert (await decide_on(talk)).speak
    assert (await decide_on(talk)).speak


async def test_someone_fuming_alone_is_not_mediated():
    assert not await spoken(chat(QUARREL.replace("みき:", "けん:")))


async def test_it_does_not_react_to_itself_or_to_bots():
    talk = chat(QUARREL)
    own = Message(99, talk[-1].at, "ききみみ", "ききみみ、どう思う？", is_listener=True)
    bots = chat(QUARREL.replace("みき:", "bot:").replace("けん:", "bot:"), after=chat(CALM))

    assert (await decide_on([*talk, own])).reason == Reason.BOT
    assert not await spoken(chat("そう: パン買ってきたよ", after=bots))


async def test_an_error_means_silence(monkeypatch, caplog):
    monkeypatch.setattr(embedded, "sit", lambda situation: 1 / 0)

    decision = await decide_on(chat(QUARREL))

    assert (decision.speak, decision.reason) == (False, Reason.ERROR)
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_is_explained_in_both_languages(reason):
    decision = Decision(None, False, reason)

    assert explain(decision, "en").isascii()
    assert explain(decision, "ja").endswith("。")


async def test_an_explanation_names_the_signs():
    decision = await decide_on(chat(MUDDLE))

    assert explain(decision, "en").endswith("Signs: puzzlement, dates, places or amounts that differ.")
