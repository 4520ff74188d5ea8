from concurrent.futures import ThreadPoolExecutor

from tests.support.playing import REPLY
from tests.support.services import eventually

MIX_UP = [
    (0, "打ち上げ、来週の土曜日で予約しておいたよ"),
    (1, "ありがとう！楽しみ"),
    (2, "え、日曜日じゃなかった？"),
    (0, "あれ？土曜日って決めたよね？"),
    (2, "私は日曜日だと思ってたんだけど…どっち？"),
]


def test_a_duel_is_played_to_its_end_across_two_processes(cluster, visitors):
    _, seats = visitors.member(cluster.east).start_duel(visitors.member(cluster.west))
    lines = [line for _, line in seats]
    for turn in range(1, 11):
        if turn > 1:
            lines[(turn - 1) % 2].duel(turn=turn, is_yours=True)
        lines[(turn - 1) % 2].send("reply", turn=turn, text=f"{turn}回目だね。{REPLY}")

    first, second = (line.duel(ending="played") for line in lines)
    for seen in (first, second):
        assert [line["text"] for line in seen["lines"]] == [f"{n}回目だね。{REPLY}" for n in range(1, 11)]
        assert not any(line["result"]["timed_out"] for line in seen["lines"])
    assert (first["you"], first["opponent"]) == (second["opponent"], second["you"])


def test_a_room_hears_each_message_once_and_in_one_order(cluster, visitors):
    people = [visitors.guest(site) for site in (cluster.east, cluster.west) * 2]
    room = people[0].open_room(*people[1:])
    lines = [person.connect(room) for person in people]
    for number in range(6):
        for speaker, line in enumerate(lines):
            line.say(f"{speaker}-{number}", f"key{number}")
            line.say(f"{speaker}-{number}", f"key{number}")

    def shown(line):
        """As a page would: a snapshot replaces what it has, and a message is added to that."""
        messages = []
        for frame in line.frames:
            if frame["type"] == "snapshot":
                messages = list(frame["messages"])
            elif frame["type"] == "message":
                messages.append(frame["message"])
        return [message["text"] for message in messages if message["member"]]

    for line in lines:
        line.until(lambda frame, line=line: len(shown(line)) >= 24)
    stored = shown(people[0].connect(room))
    assert [shown(line) for line in lines] == [stored] * 4
    assert sorted(stored, key=lambda text: text[0]) == [f"{s}-{n}" for s in range(4) for n in range(6)]


def test_the_listener_steps_in_once_though_both_processes_hear_the_talk(cluster, visitors):
    people = [visitors.guest(site) for site in (cluster.east, cluster.west, cluster.west)]
    room = people[0].open_room(*people[1:])
    lines = [person.connect(room) for person in people]
    for number, (speaker, text) in enumerate(MIX_UP):
        lines[speaker].say(text, f"key{number}")
        lines[speaker].hear(text)
    idle = """SELECT 1 FROM eavesdrop_listener listener JOIN eavesdrop_room room ON listener_id = listener.id
        WHERE room.id = %s AND judged_revision = revision AND leased_until IS NULL"""
    eventually(lambda: cluster.postgres.query(idle, room.split("/")[-2]))

    [intervention] = [it for it in people[1].connect(room).first["messages"] if it["member"] is None]
    for line in lines:
        line.until(lambda frame, line=line: intervention["id"] in [it["id"] for it in line.messages])


def test_players_who_look_for_opponents_at_once_are_each_paired_once(cluster, visitors):
    players = [visitors.guest(site) for site in (cluster.east, cluster.west) * 3]
    for player in players:
        player.visit("/duels/queue/", {})

    def find_duel(player):
        def look():
            player.read("/duels/queue/poll/", {})
            page = player.visit("/duels/queue/", None)
            return None if page.endswith("/queue/") else page.split("/")[-2]

        return eventually(look)

    with ThreadPoolExecutor(len(players)) as threads:
        duels = list(threads.map(find_duel, players))
    assert [duels.count(duel) for duel in duels] == [2] * 6


def test_logging_out_on_one_process_closes_a_socket_on_the_other(cluster, visitors):
    player = visitors.member(cluster.east)
    line = player.connect(player.start_run())
    player.at(cluster.west).visit("/accounts/logout/", {})
    assert line.close_code() == 4401
