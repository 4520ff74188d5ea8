import asyncio
import json

import pytest
from asgiref.sync import sync_to_async

from convdash.llm.models import Call
from eavesdrop.listener.deciding import PAUSE
from eavesdrop.listener.decisions import VERDICT_LIFE, Reason
from eavesdrop.listener.talk import Message
from eavesdrop.models import CachedVerdict, Evaluation, Listener
from eavesdrop.services import listening
from eavesdrop.services.listening.memory import StoredVerdicts
from eavesdrop.services.listening.shifts import LEASE
from tests.support.clock import at
from tests.support.endpoint import says

pytestmark = pytest.mark.usefixtures("threads")

CALM = ["今日は天気がいいね", "ほんとだね、散歩したいな", "公園の花がきれいだったよ", "いいね、写真見たい"]


class Table:
    """A venue that is no room."""

    def __init__(self, listener):
        self.listener_id, self.messages, self.posted = listener.pk, [], []

    def window(self):
        return self.messages

    async def post(self, draft):
        self.posted.append(draft.text)
        self.messages.append(Message(len(self.messages) + 1, at(0), "ききみみ", draft.text, is_listener=True))
        return self.messages[-1].id

    async def hears(self, *texts, second=0):
        for text in texts:
            number = len(self.messages) + 1
            self.messages.append(Message(number, at(second), f"話者{number % 3}", text))
            await sync_to_async(listening.hear)(self.listener_id, now=at(second))

    async def evaluate(self, second=1):
        return await listening.evaluate(self.listener_id, self, now=at(second))

    async def adjust(self, second=0, **changes):
        settings = {"name": "ききみみ", "is_on": True, "interval_minutes": 10, "sponsor_id": None} | changes
        await sync_to_async(listening.adjust)(self.listener_id, now=at(second), **settings)

    async def begin_slowly(self, mind):
        mind.hold()
        evaluation = asyncio.create_task(self.evaluate())
        await mind.at_work()
        return evaluation


@pytest.fixture
def table(db):
    return Table(Listener.objects.create())


@pytest.fixture
async def sponsored(table, owner, outside_model):
    outside_model.on_ask = says({"state": "active", "why": "穏やかです"})
    await table.adjust(sponsor_id=owner.pk)
    return table


async def test_a_silence_is_recorded_with_its_reason_engine_and_version_and_only_once(table, mind):
    await table.hears(*CALM)

    await table.evaluate()
    await table.evaluate(2)

    stored = await Evaluation.objects.values_list("state", "reason", "judge", "version", "last_read").aget()
    assert stored == ("active", "calm", "embedded", "7", 4)


async def test_an_intervention_is_remembered_with_the_last_five_messages(table, mind):
    mind.will_speak("どちらでしょう？")
    await table.hears(*"一二三四五六")
    await table.evaluate()

    await table.hears("七", second=3000)
    await table.evaluate(3001)
    await table.hears("八", second=3700)
    await table.evaluate(3701)

    (past,) = mind.situations[1].interventions
    assert (past.at, past.text) == (at(1), "どちらでしょう？")
    assert "".join(message.text for message in past.context) == "二三四五六"
    assert [past.at for past in mind.situations[2].interventions] == [at(3001)]


async def test_calls_are_answered_up_to_a_limit_that_is_stored(table):
    for second in range(0, 40, 10):
        await table.hears("@ききみみ こんにちは", second=second)
        outcome = await table.evaluate(second + 1)

    assert (len(table.posted), outcome.evaluation.reason) == (3, Reason.CALL_LIMIT)


async def test_a_reply_that_could_not_be_posted_starts_no_cooldown(table, mind):
    async def fails(draft):
        raise OSError

    mind.will_speak()
    table.post = fails
    await table.hears(*CALM)
    failed = (await table.evaluate()).evaluation
    await table.hears("それで？", second=2)
    await table.evaluate(3)

    assert (failed.reason, failed.reply, failed.context) == (Reason.ERROR, "", [])
    assert mind.situations[1].interventions == []


async def test_a_reply_overtaken_by_the_talk_is_dropped_and_the_talk_is_read_again(table, mind):
    mind.will_speak()
    await table.hears(*CALM)
    slow = await table.begin_slowly(mind)

    await table.hears("ごめん、勘違いだった", second=2)
    mind.may_finish.set()
    outcome = await slow

    assert (table.posted, outcome.evaluation.reason, outcome.due_at) == ([], Reason.OVERTAKEN, at(2))


async def test_a_call_is_answered_though_others_go_on_and_they_are_still_judged(table, mind):
    mind.will_speak("はい", reason=Reason.CALLED)
    await table.hears("@ききみみ いる？")
    slow = await table.begin_slowly(mind)
    await table.hears("その間の発言", second=2)
    mind.may_finish.set()
    await slow
    assert table.posted == ["はい"]

    await table.evaluate(3)

    assert mind.situations[1].window[-1].text == "その間の発言"


async def test_a_second_process_finds_the_lease_taken(table, mind):
    mind.will_speak()
    await table.hears(*CALM)
    slow = await table.begin_slowly(mind)

    second = await table.evaluate(2)
    mind.may_finish.set()
    await slow

    assert (second.evaluation, len(mind.situations), len(table.posted)) == (None, 1, 1)


async def test_a_process_that_outstays_its_lease_posts_nothing(table, mind):
    mind.will_speak()
    await table.hears(*CALM)
    slow = await table.begin_slowly(mind)
    await Listener.objects.aupdate(leased_until=at(20) + LEASE)

    mind.may_finish.set()
    await slow

    assert (table.posted, (await Listener.objects.aget()).leased_until) == ([], at(20) + LEASE)


async def test_switching_it_off_stops_a_reply_that_is_being_written(table, mind):
    mind.will_speak()
    await table.hears(*CALM)
    slow = await table.begin_slowly(mind)

    await table.adjust(is_on=False)
    mind.may_finish.set()

    assert ((await slow).due_at, table.posted) == (None, [])


async def test_a_message_deleted_during_judging_is_neither_quoted_nor_noted(table, mind):
    mind.will_speak("「秘密」とは？", why="秘密の話")
    await table.hears("秘密", *CALM)
    slow = await table.begin_slowly(mind)

    del table.messages[0]
    await sync_to_async(listening.forget)(table.listener_id, [1])
    mind.may_finish.set()
    await slow

    assert table.posted == []
    assert "秘密" not in str(await Evaluation.objects.values().aget())


async def test_what_was_said_while_it_was_off_is_never_read(table, mind):
    await table.adjust(is_on=False)
    await table.hears("聞かれていない話", second=1)
    assert (await table.evaluate(2)).evaluation is None

    await table.adjust(3)
    await table.hears("オンになった", second=4)
    await table.evaluate(5)

    assert [message.text for message in mind.situations[0].window] == ["オンになった"]


async def test_without_a_sponsor_nothing_goes_to_a_configured_llm(table, outside_model):
    await table.hears(*CALM, *CALM)

    outcome = await table.evaluate()

    assert (outcome.evaluation.judge, outcome.due_at, outside_model.requests) == ("embedded", None, [])


async def test_the_llm_reads_at_a_pause_once_and_at_its_sponsors_cost(sponsored, owner):
    await sponsored.hears(*CALM)
    waiting = await sponsored.evaluate()
    assert (waiting.evaluation.reason, waiting.due_at) == (Reason.NOT_DUE, at(0) + PAUSE)
    assert (await sponsored.evaluate(2)).evaluation is None

    paused = await sponsored.evaluate(PAUSE.total_seconds())

    read = paused.evaluation
    assert (read.judge, read.version, read.calls, read.tokens) == ("llm", "gpt-4o-mini", 1, 150)
    assert (paused.due_at, (await Listener.objects.aget()).unread) == (None, 0)
    assert (await Call.objects.aget()).player_id == owner.pk


async def test_the_llm_reads_every_fifth_message_of_talk_that_never_pauses(sponsored):
    judges = []
    for second, text in enumerate((CALM * 3)[:10]):
        await sponsored.hears(text, second=second)
        judges.append((await sponsored.evaluate(second + 0.7)).evaluation.judge)

    assert [number for number, judge in enumerate(judges, 1) if judge == "llm"] == [5, 10]


async def test_the_llm_is_never_sent_what_was_said_before_the_opt_in(table, owner, outside_model):
    outside_model.on_ask = says({"state": "conflict", "verdict": "different", "speak": False})
    context = [{"id": 1, "at": at(0).isoformat(), "author": "けん", "text": "内緒の話"}]
    past = {"first_read": 1, "last_read": 1, "posted_as": 2, "reply": "内緒の返事", "context": context}
    await Evaluation.objects.acreate(listener_id=table.listener_id, at=at(1), reason="conflict", **past)
    await table.hears("内緒の話")
    await table.adjust(700, sponsor_id=owner.pk)
    await table.hears(*CALM, "そうだね", second=701)

    await table.evaluate(702)

    sent = json.dumps(outside_model.requests, ensure_ascii=False)
    assert CALM[0] in sent
    assert "内緒" not in sent


async def test_a_verdict_is_kept_for_five_minutes_and_for_its_own_listener(table):
    other = await Listener.objects.acreate()
    await StoredVerdicts(table.listener_id).put("key", "same", at(0))

    assert await StoredVerdicts(table.listener_id).get("key", at(299)) == "same"
    assert await StoredVerdicts(table.listener_id).get("key", at(0) + VERDICT_LIFE) is None
    assert await StoredVerdicts(other.pk).get("key", at(1)) is None
    await sync_to_async(listening.tidy)(at(0) + VERDICT_LIFE)
    assert await CachedVerdict.objects.acount() == 0
