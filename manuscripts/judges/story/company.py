"""Who is in a scene, and so who a line's 私, あなた and 姉ちゃん are."""

from bisect import bisect_left

from manuscripts.judges.story.lexicon import cue, meaning
from manuscripts.judges.story.people import LISTENER, SPEAKER, People, Person
from manuscripts.judges.story.speakers import Evidence, Speakers
from manuscripts.judges.story.spots import Spot
from manuscripts.text.analysis import Sentence

NEARBY = 20
_IN_VIEW = 7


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
        if person.name not in (SPEAKER, LISTENER) and not is_own_kin:
            return person
        speaker = self.speakers.of(sentence)
        if person.name == LISTENER:
            return person._replace(name=self._listener(sentence, speaker.name), sure=False)
        if (
            person.name == SPEAKER
            and speaker.evidence is not Evidence.TAG
            and (known := self._by_pronoun(person, sentence))
        ):
            return person._replace(name=known, sure=False)
        name = self.cast.kin_of(speaker.name, role) if role else speaker.name
        if role and not name and speaker.evidence is not Evidence.TAG:
            present = self.present(Spot(sentence, person.start, person.end))
            kin = {self.cast.kin_of(it, role) for it in present} - {""}
            name = kin.pop() if len(kin) == 1 else ""
        return person._replace(name=name, sure=speaker.evidence is Evidence.TAG)

    def _by_pronoun(self, person: Person, sentence: Sentence) -> str:
        """The only one there who says あたし."""
        word, present = (
            self.text[person.start : person.end],
            self.present(Spot(sentence, person.start, person.end)),
        )
        users = [name for name in present if word in self.cast.pronouns.get(name, "").split()]
        return users[0] if len(users) == 1 else ""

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

    def in_view(self, spot: Spot) -> set[str]:
        """Those whom the narration has named of late or is about to, however much talk comes between."""
        narration = self.analysis.narration
        index = bisect_left(narration, spot.start, key=lambda it: it.start)
        near = narration[max(0, index - _IN_VIEW) : index + _IN_VIEW]
        return {self.cast.narrator, *(person.name for it in near for person in self.people.last_in(it))}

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
            if it.name not in self._listed and it.sure and it.particle not in ("の", "に", "を")
            if not self.text.endswith("あの", 0, it.start)
        )
        return any(not cue("no_one_new").fullmatch(self.text, it.start, it.end) for it in unlisted)
