import pytest

from manuscripts.bible.entries import Bible, Event, Pace, Secret, Status, Thread
from manuscripts.judges.case import Case
from manuscripts.judges.checks.digest import Digest
from manuscripts.judges.checks.foreshadowing import check
from manuscripts.judges.checks.threads.things import words_on
from manuscripts.judges.episode import Episode
from manuscripts.judges.findings import Reference, Severity
from manuscripts.text.reading import read_prose

HELD, SILENT = "青い小箱を開けた。", "雨が降っていた。"


def thread(record="", **fields):
    """``record`` reads like "1 planted, 4 revealed"."""
    events = tuple(Event(int(it.split()[0]), it.split()[1]) for it in record.split(",") if it)
    return Thread(
        **{"id": "T", "title": "青い小箱", "path": "r.yaml", "keywords": ("青い小箱",), **fields},
        events=events,
    )


def run(thread, number, source=HELD, *, earlier=None, flashback=False, **bible):
    digests = []
    for before, text in (earlier or {}).items():
        words = words_on(Episode(prose=read_prose(text)), thread)
        digests.append(Digest(number=before, appearances={}, threads={"T": words} if words else {}))
    episode = Episode(prose=read_prose(source), number=number, flashback=flashback)
    return check(Case(episode=episode, bible=Bible(threads=(thread,), **bible), earlier=digests))


def alarms(*args, **options):
    return [finding.rule for finding in run(*args, **options) if finding.severity is not Severity.INFO]


def test_a_work_without_threads_has_nothing_to_check():
    assert check(Case(episode=Episode(prose=read_prose(HELD)), bible=Bible())) is None


@pytest.mark.parametrize(
    "record",
    [
        "1 planted, 2 reinforced, 3 reinforced, 4 planted, 5 revealed",
        "5 revealed, 1 planted",
        "1 planted, 2 hinted, 5 revealed",
        "1 planted, 2 abandoned, 3 registered, 4 planted",
        "1 planted, 1 revealed",
    ],
)
def test_a_legal_record_raises_nothing(record):
    legal = thread(record)
    assert [alarms(legal, event.episode) for event in legal.events] == [[]] * len(legal.events)


@pytest.mark.parametrize(
    ("record", "rule"),
    [
        ("3 revealed, 5 planted", "payoff-before-planting"),
        ("3 revealed", "payoff-before-planting"),
        ("3 reinforced, 5 planted", "reinforced-before-planting"),
        ("1 planted, 2 revealed, 3 reinforced", "illegal-move"),
        ("1 planted, 2 revealed, 3 revealed", "illegal-move"),
        ("1 planted, 2 revealed, 3 abandoned", "illegal-move"),
        ("1 planted, 2 abandoned, 3 planted", "illegal-move"),
    ],
)
def test_a_move_that_cannot_be_made_is_an_error_in_its_own_episode(record, rule):
    [finding] = run(thread(record), 3)
    assert (finding.rule, finding.severity, finding.start, finding.end) == (rule, Severity.ERROR, 0, 4)
    assert all("青い小箱" in said for said in finding.message)
    assert alarms(thread(record), 4, SILENT) == []


def test_an_illegal_move_cites_the_move_before_it():
    record = thread("1 planted, 2 revealed, 3 planted")
    assert run(record, 3, earlier={2: HELD})[0].reference == Reference(quote="青い小箱", episode=2)
    assert run(record, 3)[0].reference == Reference(quote="青い小箱: EP-002 revealed", path="r.yaml")


def test_a_paid_off_thread_cannot_be_marked_abandoned():
    assert alarms(thread("1 planted, 2 revealed", status=Status.ABANDONED), 2) == ["illegal-move"]


def test_a_planting_that_only_the_registry_lacks_is_a_warning():
    assert run(thread("3 revealed"), 3, earlier={1: HELD})[0].severity is Severity.WARNING


@pytest.mark.parametrize(
    ("record", "status", "number", "rules"),
    [
        ("1 planted", Status.PLANTED, 4, []),
        ("1 planted", Status.PLANTED, 5, ["payoff-overdue"]),
        ("1 planted, 6 revealed", Status.REVEALED, 5, ["payoff-overdue"]),
        ("1 planted, 5 revealed", Status.REVEALED, 5, []),
        ("1 planted, 5 abandoned", Status.ABANDONED, 5, []),
        ("1 planted", Status.REVEALED, 5, []),
        ("", Status.REGISTERED, 5, ["payoff-overdue"]),
    ],
)
def test_a_payoff_is_overdue_from_the_episode_after_its_planned_one(record, status, number, rules):
    assert alarms(thread(record, status=status, planned_episode=4), number) == rules


@pytest.mark.parametrize(("pace", "first"), [(Pace.SLOW, 20), (Pace.MEDIUM, 25), (Pace.FAST, 27)])
def test_the_pace_says_when_reminders_begin(pace, first):
    due = thread("1 planted", planned_episode=30)
    assert run(due, first - 1, pace=pace) == []
    assert [(it.rule, it.severity) for it in run(due, first, pace=pace)] == [("payoff-near", Severity.INFO)]


def test_a_reminder_says_when_a_thread_has_yet_to_be_planted():
    assert [it.rule for it in run(thread(planned_episode=3), 1, SILENT)] == ["payoff-near-unplanted"]


@pytest.mark.parametrize(("pace", "first"), [(Pace.SLOW, 21), (Pace.MEDIUM, 11), (Pace.FAST, 6)])
def test_the_pace_says_how_long_a_silence_may_last(pace, first):
    assert alarms(thread("1 planted"), first - 1, SILENT, pace=pace) == []
    assert alarms(thread("1 planted"), first, SILENT, pace=pace) == ["long-silence"]


def test_any_mention_breaks_a_silence_and_the_last_is_cited():
    assert alarms(thread("1 planted"), 12, HELD) == []
    assert alarms(thread("1 planted"), 12, SILENT, earlier={8: HELD}) == []
    assert run(thread("1 planted"), 18, SILENT, earlier={8: HELD})[0].reference.episode == 8
    assert alarms(thread("1 planted, 2 revealed"), 30, SILENT) == []


@pytest.mark.parametrize(
    ("source", "rules"),
    [
        (SILENT, ["not-in-episode"]),
        ("空が青い。小箱を開けた。", ["not-in-episode"]),
        ("あおい小箱を開けた。", []),
        ("青い、古びた小箱を開けた。", []),
        ("かたかたと鳴る音がした。", []),
    ],
)
def test_an_episode_must_hold_what_is_recorded_for_it(source, rules):
    assert alarms(thread("2 planted", allowed_expressions=("かたかたと鳴る",)), 2, source) == rules


def test_a_hint_that_could_be_said_of_anything_does_not_hold_a_thread():
    assert alarms(thread("2 planted", allowed_expressions=("眠るように",)), 2, "眠るように静かだった。") == [
        "not-in-episode"
    ]


@pytest.mark.parametrize(("number", "rules"), [("十八", ["object-changed"]), ("8", [])])
def test_an_object_keeps_its_number(number, rules):
    earlier = {1: "青い小箱には、八という番号があった。"}
    assert alarms(thread("1 planted"), 2, f"青い小箱の{number}の番号を確かめた。", earlier=earlier) == rules


def test_what_was_put_in_the_stove_is_gone():
    earlier = {2: "青い小箱をストーブに入れた。"}
    assert alarms(thread("1 planted, 2 revealed"), 3, "青い小箱を磨いた。", earlier=earlier) == [
        "object-returned"
    ]


def test_a_payoff_may_come_in_the_words_that_were_forbidden():
    secrets = (Secret(id="T", forbidden_keywords=("母の指輪",)),)
    assert alarms(thread("1 planted, 2 revealed"), 2, "母の指輪だった。", secrets=secrets) == []


def test_an_object_is_not_used_before_its_planting_or_after_its_abandoning():
    assert alarms(thread("3 planted"), 2) == ["shown-before-planting"]
    assert alarms(thread("1 planted, 2 abandoned"), 3) == ["shown-after-abandoning"]
    assert alarms(thread("1 planted, 2 abandoned"), 3, flashback=True) == []


def test_a_common_word_is_the_object_only_where_it_is_pointed_at():
    key = thread("3 planted", keywords=("鍵",))
    assert [it.severity for it in run(key, 1, "玄関の鍵をかけた。")] == [Severity.INFO]
    assert alarms(key, 1, "例の鍵を握った。") == ["shown-before-planting"]


WATCH = thread("1 planted, 3 revealed", title="懐中時計", keywords=("懐中時計",))
PLANTING = "銀の懐中時計だった。蓋に燕が彫ってある。針は四時で止まっている。\n時計の鎖だけが黒い。"


@pytest.mark.parametrize(
    ("source", "words", "cited"),
    [
        ("真鍮の懐中時計を出した。", "真鍮の懐中時計", "銀の懐中時計だった。"),
        ("懐中時計を出した。蓋に彫られた狼が光った。", "彫られた狼", "蓋に燕が彫ってある。"),
        ("懐中時計の赤い鎖を引いた。", "懐中時計の赤い鎖", "時計の鎖だけが黒い。"),
        ("懐中時計は九時で止まっていた。", "九時で止ま", "針は四時で止まっている。"),
    ],
)
def test_an_object_keeps_its_looks(source, words, cited):
    [finding] = run(WATCH, 2, source, earlier={1: PLANTING})
    assert (finding.rule, source[finding.start : finding.end]) == ("object-changed", words)
    assert finding.reference == Reference(quote=cited, episode=1)


@pytest.mark.parametrize(
    "source",
    [
        "純銀の懐中時計を出した。蓋の燕の模様が光った。",
        "懐中時計を革の袋にしまった。",
        "懐中時計を出した。壁には金の時計がかかっている。",
        "もうひとつ、金の懐中時計があった。",
        "懐中時計を出した。扉には狼が彫ってある。",
    ],
)
def test_the_same_looks_and_other_things_pass(source):
    assert alarms(WATCH, 2, source, earlier={1: PLANTING}) == []


SUNK = "彼は懐中時計を海へ投げた。"


def test_an_object_that_its_payoff_did_away_with_stays_gone():
    [finding] = run(WATCH, 4, "胸で懐中時計が揺れていた。", earlier={3: SUNK})
    assert (finding.rule, finding.reference) == ("object-returned", Reference(quote=SUNK, episode=3))


@pytest.mark.parametrize(
    ("earlier", "source"),
    [
        ({3: SUNK}, "あの日、懐中時計が揺れていたのを思い出した。"),
        ({3: SUNK}, "胸に懐中時計はもう揺れていない。"),
        ({3: SUNK}, "「懐中時計を持っていたね」"),
        ({3: f"{SUNK}だが翌朝、その時計を浜で拾った。"}, "胸で懐中時計が揺れていた。"),
        ({3: "彼は懐中時計を海へ投げなかった。"}, "胸で懐中時計が揺れていた。"),
        ({3: "「懐中時計を海へ投げたぞ」"}, "胸で懐中時計が揺れていた。"),
        ({2: SUNK}, "胸で懐中時計が揺れていた。"),
    ],
)
def test_an_object_may_be_remembered_regained_or_never_lost(earlier, source):
    assert alarms(WATCH, 4, source, earlier=earlier) == []
