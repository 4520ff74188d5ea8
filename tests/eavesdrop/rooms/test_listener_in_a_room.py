from asgiref.sync import sync_to_async

from eavesdrop.listener.decisions import Reason
from eavesdrop.live.chores import sweep
from eavesdrop.live.venue import RoomVenue
from eavesdrop.models import Evaluation, Listener, Mark, Message
from eavesdrop.services.listening import Attendant, Draft
from eavesdrop.services.listening.attending import PACE
from eavesdrop.services.listening.shifts import LEASE
from tests.support.rooms import say
from tests.support.sockets import settled


async def test_a_call_by_name_is_answered_in_the_room_as_a_reply(seats, clock, room, owner):
    seat = await seats.take(room, owner)
    call = await seat.write("@ききみみ こんにちは")

    clock.advance(1)
    answer = await seat.message()

    assert (answer["author"], answer["member"], answer["reply_to"]["id"]) == ("ききみみ", None, call["id"])
    assert (answer["reason"], answer["judge"]) == ("called", "embedded")


async def test_a_burst_over_two_processes_gets_one_reply(seats, clock, room, owner, friend, mind):
    mind.will_speak()
    pair = [await seats.take(room, owner), await seats.take(room, friend, process=seats.another_process())]
    for number in range(6):
        await pair[number % 2].write(f"連投{number}")

    await seats.close()

    assert (len(mind.situations), await Message.objects.filter(member=None).acount()) == (1, 1)


async def test_messages_are_delivered_while_the_listener_is_judging(seats, clock, room, owner, friend, mind):
    reader, writer = await seats.take(room, friend), await seats.take(room, owner)
    mind.hold()
    await writer.write("一つ目")
    clock.advance(1)
    await mind.at_work()

    await writer.write("判断の最中")

    assert [(await reader.message())["text"] for _ in range(2)] == ["一つ目", "判断の最中"]
    assert await Evaluation.objects.acount() == 0
    mind.may_finish.set()


async def test_quick_talk_is_judged_at_a_steady_pace(threads, clock, room, owner, mind):
    attendant, venue = Attendant(clock), RoomVenue(room.pk, clock)
    for wait in (1, PACE.total_seconds()):
        await sync_to_async(say)(room, owner, now=clock.now())
        attendant.attend(room.listener_id, venue)
        clock.advance(wait)
        await settled()
    await sync_to_async(say)(room, owner, now=clock.now())
    attendant.attend(room.listener_id, venue)
    for _ in range(int(PACE.total_seconds())):
        clock.advance(1)
        await Listener.objects.aexists()  # Time enough for a look that came too soon to begin.
    await settled()

    assert mind.situations[2].now - mind.situations[1].now == PACE


async def test_a_message_that_slips_in_just_before_the_reply_overtakes_it(threads, clock, room, owner, mind):
    mind.will_speak()
    draft = Draft(await Listener.objects.aget(), mind.decision)
    await sync_to_async(say)(room, owner)

    assert await RoomVenue(room.pk, clock).post(draft) is None


async def test_what_a_dead_process_left_is_swept_once_its_lease_ends(threads, clock, room, owner, mind):
    await sync_to_async(say)(room, owner)
    await Listener.objects.aupdate(leased_until=clock.now() + LEASE)
    judged = []
    for _ in range(2):
        clock.advance(LEASE.total_seconds() - 1)
        await sweep(Attendant(clock))
        await settled()
        judged.append(await Evaluation.objects.acount())

    assert judged == [0, 1]


async def test_a_member_marks_the_listeners_message_and_may_take_it_back(seats, clock, room, friend, mind):
    mind.will_speak(reason=Reason.CONFLICT)
    seat = await seats.take(room, friend)
    own = await seat.write("もういい")
    clock.advance(1)
    spoken = await seat.message()

    for is_helpful in (True, False):
        await seat.ask("mark", message=spoken["id"], is_helpful=is_helpful)
        assert (await seat.next("marked"))["is_helpful"] is is_helpful
    assert (await seats.take(room, friend)).first["messages"][-1]["is_helpful"] is False

    await seat.ask("mark", message=spoken["id"], is_helpful=None)
    await seat.ask("mark", message=own["id"], is_helpful=True)
    assert ((await seat.error())["code"], await Mark.objects.acount()) == ("forbidden", 0)
