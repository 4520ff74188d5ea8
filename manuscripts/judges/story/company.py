"""Who is in a scene, and so who a line's 私, あなた and 姉ちゃん are."""

from bisect import bisect_left
from collections.abc import Set

from manuscripts.judges.story.lexicon import are_alike, cue, meaning
from manuscripts.judges.story.people import LISTENER, SPEAKER, UNSETTLED, People, Person
from manuscripts.judges.story.speakers import Evidence, Speaker, Speakers
from manuscripts.judges.story.spots import Spot
from manuscripts.text.analysis import Sentence

NEARBY = 20
_IN_VIEW = 7
_JUST_MET = 20
"""Characters within which a stranger who was only the object of a verb still counts."""


def is_the_pronoun(one: str, other: str) -> bool:
    """俺, おれ and オレ are one, and 私 may be read わたし or わたくし."""
    return are_alike(*(meaning("first_persons", it.replace("うち", "ウチ")) or it for it in (one, other)))


class Company:
    def __init__(self, people: People, speakers: Speakers) -> None:
        self.people, self.speakers = people, speakers
        self.analysis, self.cast, self.text = people.analysis, people.cast, people.analysis.prose.text
        self._listed = set(self.cast.people.values()) - {""}

    def in_speech(self, person: Person, sentence: Sentence) -> Person:
        """In speech, 私 and 姉ちゃん depend on who is speaking."""
        if sentence.utterance is None:
            return person._replace(name="") if person.name == LISTENER else person
        role = meaning("roles", self.text[person.start : person.end])
        is_own_kin = role and not person.name and self.text[person.start - 1] != "の"
        if person.name not in UNSETTLED and not is_own_kin:
            return person
        speaker = self.speaker(sentence)
        if person.name == LISTENER:
            return person._replace(name=self._listener(sentence, speaker.name), sure=False)
        name = self.cast.kin_of(speaker.name, role) if role else speaker.name
        if role and not name and not speaker.is_sure:
            present = self.present(Spot(sentence, person.start, person.end))
            kin = {self.cast.kin_of(it, role) for it in present} - {""}
            name = kin.pop() if len(kin) == 1 else ""
        return person._replace(name=name, sure=speaker.is_sure)

    def speaker(self, sentence: Sentence) -> Speaker:
        """Where no tag says, a line's あたし is better evidence than the narration beside it."""
        speaker = self.speakers.of(sentence)
        if speaker.evidence is Evidence.TAG:
            return speaker
        line = (it for part in self.speakers.line_of(sentence) for it in self.people.last_in(part))
        users = next(
            (self.users_of(self.text[it.start : it.end]) for it in line if it.name == SPEAKER), set()
        )
        spot = Spot(sentence, sentence.start, sentence.end)
        here = users & self.present(spot) if users else users
        if len(here or users) != 1:
            return speaker
        is_plain = here and len(users) == 1 and not self.has_strangers(spot)
        return Speaker(min(here or users), Evidence.PRONOUN if is_plain else Evidence.BESIDE)

    def users_of(self, pronoun: str) -> set[str]:
        """Those who, by the bible, call themselves so."""
        pronouns = self.cast.pronouns.items()
        return {name for name, own in pronouns if any(is_the_pronoun(pronoun, it) for it in own.split())}

    def _listener(self, sentence: Sentence, speaker: str) -> str:
        """Whoever spoke last, or is the only other one there."""
        last = next(
            (it for it in self.people.leading_to(sentence) if it.utterance != sentence.utterance), None
        )
        if last and last.utterance is not None and (name := self.speakers.of(last).name) not in ("", speaker):
            return name
        others = self.present(Spot(sentence, sentence.start, sentence.end)) - {speaker}
        return others.pop() if speaker and len(others) == 1 else ""

    def present(self, spot: Spot, reach: int = NEARBY, ahead: int | None = None) -> set[str]:
        """Those of the bible's people who come up within so many sentences, in the same scene."""
        index, sentences = self.people.index_of(spot.sentence), self.analysis.sentences
        last = index + (reach if ahead is None else ahead)
        near = (it for it in sentences[max(0, index - reach) : last] if it.scene == spot.sentence.scene)
        names = {person.name for sentence in near for person in self.people.last_in(sentence)}
        return {*names, self.cast.narrator} & self._listed

    def nearest(self, spot: Spot, among: Set[str]) -> str:
        """Which of some people the narration has named closest by, however much talk comes between."""
        narration = self.analysis.narration
        index = bisect_left(narration, spot.start, key=lambda it: it.start)
        near = (it for it in narration[max(0, index - _IN_VIEW) : index + _IN_VIEW])
        people = (
            it
            for sentence in near
            if sentence.scene == spot.sentence.scene
            for it in self.people.last_in(sentence)
            if it.name in among
        )
        return min(((abs(it.start - spot.start), it.name) for it in people), default=(0, ""))[1]

    def has_strangers(self, spot: Spot, back: int = 5) -> bool:
        """Whether the narration has just had someone in it whom the bible does not know."""
        index = self.people.index_of(spot.sentence)
        near = [*self.people.leading_to(spot.sentence, back), *self.analysis.sentences[index : index + 3]]
        people = (
            it for sentence in near if sentence.utterance is None for it in self.people.last_in(sentence)
        )
        unlisted = (
            it
            for it in people
            if it.name not in self._listed and it.name not in UNSETTLED and it.sure
            if it.is_subject
            or not it.particle
            or (it.particle == "を" and 0 < spot.start - it.end < _JUST_MET)
            if not self.text.endswith("あの", 0, it.start) and not cue("copula").match(self.text, it.end)
        )
        return any(not cue("no_one_new").fullmatch(self.text, it.start, it.end) for it in unlisted)
