"""What the readings say to the writer: findings, strengths and recommendations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from convdash.japanese.tokens import Token
from manuscripts.judges.findings import Finding, Severity, Stage, Text
from manuscripts.judges.quality.draft import Draft
from manuscripts.judges.quality.lexicon import DATA
from manuscripts.judges.quality.rule import Place
from manuscripts.judges.quality.scoring import Reading
from manuscripts.judges.scores import Aspect, Priority, Recommendation
from manuscripts.judges.wording import Wording

WORDING = Wording(DATA / "wording.yaml", Stage.QUALITY)
MOST_SLIPS = 500
MOST_STRENGTHS = 5
MOST_RECOMMENDATIONS = 6
CONTEXT = 60
"""The most characters that an example shows on either side of its place."""
LONGEST_EXAMPLE = 300


def findings(draft: Draft, readings: Sequence[Reading]) -> tuple[Finding, ...]:
    found = (
        WORDING.finding(
            reading.rule.aspect,
            reading.rule.name,
            reading.severity_at(index),
            place.start,
            place.end,
            replacement=place.replacement,
            reference=None,
            words=draft.text[place.start : min(place.end, place.start + 40)],
            **place.details,
        )
        for reading in readings
        for index, place in enumerate(_worth_showing(draft, reading))
    )
    return tuple(sorted(found, key=lambda finding: (finding.start, finding.end)))


def _worth_showing(draft: Draft, reading: Reading) -> Sequence[Place]:
    """Slips are listed in full. Of a habit a few places make the point, and one ordinary word makes none."""
    if reading.rule.severity is Severity.WARNING:
        return reading.places[:MOST_SLIPS]
    places, most = reading.places, 8 + draft.length // 5000
    if reading.is_fine and reading.rule.severity is None:
        notes = [place for place in places if place.replacement is None and place.details]
        places = [place for place in places if place.replacement is not None] + notes[: most // 2]
    return [_in_whole_words(draft, place) for place in places[:most]]


def _in_whole_words(draft: Draft, place: Place) -> Place:
    """A cue may stop at a stem, and a writer should read 悔しかった, not 悔しかっ."""
    if place.mended is not None or not (sentence := draft.analysis.sentence_at(place.end - 1)):
        return place
    end, inflects = place.end, False
    for token in sentence.tokens:
        if token.start < end or (token.start == end and inflects and _is_inflection(token)):
            end, inflects = max(end, token.end), token.pos[4] != "*"
    return replace(place, end=end)


def _is_inflection(token: Token) -> bool:
    return token.pos[0] == "助動詞" or (token.pos[1] == "接続助詞" and token.lemma in ("て", "で"))


def strengths(readings: Sequence[Reading], scores: dict[Aspect, float]) -> tuple[Text, ...]:
    """At most one a score, best score first, and none that a low score or a finding would contradict."""
    praised: dict[Aspect, Text] = {}
    for reading in readings:
        name, aspect = reading.rule.name, reading.rule.aspect
        is_faulted = reading.merit < 0.9 or any(place.details for place in reading.places)
        if not is_faulted and scores[aspect] >= 0.65 and "praise" in WORDING.entries[name]:
            praised.setdefault(aspect, WORDING.say(name, "praise"))
    return tuple(praised[aspect] for aspect in sorted(praised, key=lambda it: -scores[it]))[:MOST_STRENGTHS]


def recommendations(draft: Draft, readings: Sequence[Reading]) -> tuple[Recommendation, ...]:
    ranked = sorted(_recommend(draft, readings), key=lambda it: list(Priority).index(it.priority))
    return tuple(ranked[:MOST_RECOMMENDATIONS])


def _recommend(draft: Draft, readings: Sequence[Reading]) -> Iterator[Recommendation]:
    for reading in sorted(readings, key=lambda reading: -reading.loss):
        name = reading.rule.name
        if (priority := _priority(reading)) and "suggestion" in WORDING.entries[name]:
            before, after = _example(draft, reading.places)
            yield Recommendation(
                priority=priority, action=WORDING.say(name, "suggestion"), before=before, after=after
            )


def _priority(reading: Reading) -> Priority | None:
    if reading.loss >= 0.07 or (reading.places and reading.rule.severity is Severity.WARNING):
        return Priority.HIGH
    if reading.loss >= 0.03:
        return Priority.MEDIUM
    # Advice that can point at nothing must be worth more to be given.
    if reading.loss >= (0.015 if reading.places else 0.025) or any(
        place.replacement is not None for place in reading.places
    ):
        return Priority.LOW
    return None


def _example(draft: Draft, places: Sequence[Place]) -> tuple[str, str]:
    """A place in its sentence, and the same mended. One that can be mended is preferred."""
    if not places:
        return "", ""
    mendable = (it for it in places if it.mended is not None and it.end - it.start <= LONGEST_EXAMPLE)
    place = next(mendable, places[0])
    first, last = (draft.analysis.sentence_at(offset) for offset in (place.start, place.end - 1))
    start = max(first.start, place.start - CONTEXT) if first else place.start
    end = min(last.end, place.end + CONTEXT) if last else place.end
    if place.mended is None or place.end - place.start > LONGEST_EXAMPLE:
        return draft.text[start : min(end, start + LONGEST_EXAMPLE)], ""
    if (start, end) == (place.start, place.end) and not place.mended:
        # What is cut whole is shown with the sentence that it leaves behind.
        earlier = [line.sentence.start for line in draft.lines if line.sentence.start < start]
        start = max([start - CONTEXT, *earlier[-1:], 0])
    return draft.text[start:end], draft.text[start : place.start] + place.mended + draft.text[place.end : end]
