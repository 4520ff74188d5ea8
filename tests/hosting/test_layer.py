from convdash.sockets.layer import InProcessLayer


async def test_a_group_s_message_skips_only_the_channel_that_it_echoes():
    layer = InProcessLayer()
    for channel in ("sender", "other"):
        await layer.group_add("run", channel)
    await layer.group_send("run", {"type": "first", "echo_for": "sender"})
    await layer.group_send("run", {"type": "second"})
    assert [(await layer.receive(channel))["type"] for channel in ("sender", "other")] == ["second", "first"]
