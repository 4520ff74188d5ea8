import random
import re
import subprocess
import sys
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manuscripts.judges.quality.advice import WORDING
from manuscripts.judges.quality.rules import RULES
from manuscripts.judges.scores import Aspect, Priority, overall
from manuscripts.thresholds import MINIMUMS
from tests.manuscripts.judges.quality.reading import draft, episode_of, judged, measured

STRONG = ["workshop", "quiet", "web_novel"]
STYLES = ["banter", "diary", "letter", "montage", "period", "picture_book", "scene_breaks", "status_screen"]
WEAK = {
    "catalog": "excitement",
    "chat": "character",
    "easy": "excitement",
    "flat": "excitement",
    "jumps": "coherence",
    "lecture": "pacing",
    "noisy": "prose",
    "purple": "prose",
    "runon": "prose",
    "sermon": "resonance",
    "summary": "pacing",
    "tense": "style",
    "told": "resonance",
    "vague": "coherence",
}


def shortfalls(text):
    return {aspect for aspect, score in judged(text).scores.items() if score < MINIMUMS[aspect]}


@pytest.mark.parametrize("name", STRONG + STYLES)
def test_a_good_scene_passes_with_no_warning(name):
    assert shortfalls(draft(name)) == set()
    assert [finding for finding in judged(draft(name)).findings if finding.severity != "info"] == []


@pytest.mark.parametrize(("name", "aspect"), WEAK.items())
def test_a_weak_draft_fails_the_score_that_its_fault_belongs_to(name, aspect):
    assert aspect in shortfalls(draft(name))


def test_every_good_scene_stands_well_above_every_weak_one():
    strong, weak = (
        [overall(judged(draft(name)).scores) for name in names] for names in (STRONG + STYLES, WEAK)
    )
    assert min(strong) - max(weak) >= 0.08


def lost(aspect, text, damaged):
    return judged(text).scores[aspect] - judged(damaged).scores[aspect]


@pytest.mark.parametrize("seed", range(5))
def test_shuffled_paragraphs_lower_coherence(seed):
    paragraphs = draft("workshop").splitlines()
    random.Random(seed).shuffle(paragraphs)
    assert lost("coherence", draft("workshop"), "\n".join(paragraphs)) > 0.02


def test_nine_shuffles_in_ten_lower_coherence_in_any_style():
    lowered = []
    for name, seed in product(STYLES, range(5)):
        paragraphs = draft(name).splitlines()
        random.Random(seed).shuffle(paragraphs)
        lowered.append(lost("coherence", draft(name), "\n".join(paragraphs)) > 0)
    assert sum(lowered) >= 0.9 * len(lowered)


def test_shuffling_a_long_episode_breaks_its_continuity():
    text = "".join(map(draft, [*STRONG, "catalog", "sermon"]))
    paragraphs = text.splitlines()
    random.Random(0).shuffle(paragraphs)
    assert measured("\n".join(paragraphs), "continuity") < measured(text, "continuity") - 0.1


@pytest.mark.parametrize("name", STRONG)
def test_uniform_endings_lower_prose(name):
    uniform = re.sub("(?m)^(　.*)$", lambda line: line[0].replace("。", "のだった。"), draft(name))
    assert lost("prose", draft(name), uniform) > 0.25


@pytest.mark.parametrize(
    ("name", "was", "becomes"), [("workshop", "源造は", "私は"), ("quiet", "私は", "僕は")]
)
def test_a_viewpoint_switched_halfway_lowers_style(name, was, becomes):
    text = draft(name)
    half = len(text) // 2
    assert lost("style", text, text[:half] + text[half:].replace(was, becomes)) > 0.1


@pytest.mark.parametrize("name", ["letter", "montage", "quiet"])
def test_a_narrator_who_turns_into_she_lowers_style(name):
    text = draft(name)
    half = len(text) // 2
    assert lost("style", text, text[:half] + text[half:].replace("私", "彼女")) > 0.05


@pytest.mark.parametrize("name", ["workshop", "web_novel"])
def test_removing_the_dialogue_lowers_character(name):
    assert lost("character", draft(name), re.sub("「.*」\n", "", draft(name))) > 0.08


def test_lexical_diversity_does_not_fall_with_length():
    text = "".join(map(draft, STRONG))
    assert measured(text * 8, "vocabulary") == pytest.approx(measured(text, "vocabulary"), abs=1.5)


@pytest.mark.parametrize(
    "text", ["", "\n", "あ", "。", "「", "「」", "＊　＊　＊", "第一章", "😀", "雨が降った。"]
)
def test_next_to_no_text_passes_nothing(text):
    assert shortfalls(text) == set(Aspect)


PIECES = [
    *"「」『』（）。、！？…　\nをがのにはたア山😀",
    "私は",
    "思った",
    "です",
    "まるで",
    "\n＊\n",
    "ノルは",
    "走る",
    "である",
]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.sampled_from(["plain", "polite"]))
def test_any_text_gets_scores_and_findings_inside_it(text, register):
    quality = judged(text, register=register, tense="past", pov="first_person", avoid_expressions=("まるで",))
    assert all(0 <= score <= 1 for score in quality.scores.values())
    assert all(0 <= it.start < it.end <= len(episode_of(text).prose.text) for it in quality.findings)


def test_every_score_shows_its_measurements_weakest_first():
    measurements = judged(draft("told")).measurements
    assert {it.aspect for it in measurements} == set(Aspect)
    merits = [it.merit for it in measurements if it.aspect == "resonance"]
    assert merits == sorted(merits)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_every_rule_has_words_in_both_languages(rule):
    entry = WORDING.entries[rule.name]
    assert {"label", "suggestion"} <= set(entry)
    assert all(part["ja"] and part["en"] for part in entry.values())


def test_the_worst_fault_is_recommended_first():
    first, *others = judged(draft("lecture")).recommendations
    assert (first.priority, first.action) == (Priority.HIGH, WORDING.say("long-exposition", "suggestion"))
    assert first.before.startswith("源造の店がある港町は")
    ranks = [list(Priority).index(it.priority) for it in others]
    assert ranks == sorted(ranks)


def test_a_mechanical_recommendation_shows_the_sentence_before_and_after():
    first = judged(draft("quiet").replace("靴を", "靴をを")).recommendations[0]
    assert (first.before, first.after) == (
        "私は靴をを脱ぎ、まず窓を開ける。",
        "私は靴を脱ぎ、まず窓を開ける。",
    )


def test_a_failing_score_is_never_praised():
    praise = WORDING.say("viewpoint-drift", "praise")
    assert praise in judged(draft("workshop")).strengths
    assert measured(draft("tense"), "viewpoint-drift") == 0
    assert praise not in judged(draft("tense")).strengths


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_worse_value_always_has_less_merit(rule):
    values = [rule.fine + (rule.poor - rule.fine) * step / 10 for step in range(-3, 20)]
    merits = [rule.merit(value) for value in values if value >= 0 or rule.poor < rule.fine]
    assert all(1 >= better > worse > 0 for better, worse in pairwise(merits))


def test_beats_follow_tension_and_mood():
    calm = "庭の花が咲き、祖母は温かい湯気の向こうで楽しい昔話をして笑っていた。\n" * 5
    fight = "敵が迫る。血が飛んだ。逃げろ！　闇で悲鳴が上がり、兵が倒れた。\n" * 5
    first, *_, last = judged(calm + fight).beats
    assert first.start == 0
    assert first.tension < 0.2 < 0.8 < last.tension
    assert last.mood < 0 < first.mood


def test_the_engine_imports_nothing_that_is_slow_to_load():
    script = (
        "import sys, manuscripts.judges.quality; print({'django', 'numpy', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
