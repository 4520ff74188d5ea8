"""Who speaks a line."""

from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from manuscripts.judges.story.lexicon import cue
from manuscripts.judges.story.people import SPEAKER, UNSETTLED, People, Person
from manuscripts.text.analysis import Sentence, Voice

_LONGEST_EXCHANGE = 6


class Evidence(IntEnum):
    NONE = 0
    TURN = 1
    """Two people take turns."""
    BESIDE = 2
    """The narration next to the line is about them."""
    LED = 3
    """A short paragraph about them alone leads up to the line."""
    CALLED = 4
    """The line before calls them by name, or they give it themselves."""
    PRONOUN = 5
    """Nobody else there calls themselves so."""
    TAG = 6
    """The narration says that they said it."""


class Speaker(NamedTuple):
    name: str = ""
    evidence: Evidence = Evidence.NONE

    @property
    def is_sure(self) -> bool:
        return self.evidence >= Evidence.PRONOUN


class Speakers:
    def __init__(self, people: People) -> None:
        self.people, self.sentences = people, people.analysis.sentences
        self.bounds: dict[int, tuple[int, int]] = {}
        for index, sentence in enumerate(self.sentences):
            if sentence.utterance is not None:
                self.bounds[sentence.utterance] = (self.bounds.get(sentence.utterance, (index,))[0], index)

    def of(self, sentence: Sentence) -> Speaker:
        if sentence.utterance is None:
            return Speaker(self.people.cast.narrator, Evidence.TAG)
        if sentence.voice is Voice.THOUGHT:
            return Speaker(self.people.viewpoint, Evidence.TURN)
        for utterance in range(sentence.utterance, max(-1, sentence.utterance - _LONGEST_EXCHANGE), -2):
            if speaker := self._shown(utterance):
                return speaker if utterance == sentence.utterance else Speaker(speaker.name, Evidence.TURN)
            if utterance < 2 or self.bounds[utterance][0] != self.bounds.get(utterance - 1, (0, -2))[1] + 1:
                break
        return Speaker()

    def line_of(self, sentence: Sentence) -> list[Sentence]:
        """What is said in the same breath."""
        if sentence.utterance is None:
            return []
        index, (first, last) = self.people.index_of(sentence), self.bounds[sentence.utterance]
        return self.sentences[
            max(first, index - _LONGEST_EXCHANGE) : min(last, index + _LONGEST_EXCHANGE) + 1
        ]

    def addressed(self, sentence: Sentence) -> list[Person]:
        """Those named in a line, who are therefore not its speaker."""
        text = self.people.analysis.prose.text
        own = (it for it in self.line_of(sentence) if not cue("quotes_someone").search(it.text))
        people = (person for it in own for person in self.people.last_in(it))
        return [it for it in people if it.name not in UNSETTLED and not cue("copula").match(text, it.end)]

    def _shown(self, utterance: int) -> Speaker | None:
        if utterance not in self.bounds:
            return None
        first, last = self.bounds[utterance]
        line = self.sentences[first]
        before, after = self._narration(first - 1, line), self._narration(last + 1, line)
        if before and before.end > line.start:
            return self._subject(before, Evidence.TAG, near=line.start)
        if speaker := next(filter(None, map(self._introduced, self.line_of(line))), None):
            return speaker
        tagged = self._tagged_after(after, line) if after else None
        if tagged and tagged.evidence is Evidence.TAG:
            return tagged
        if before and before.paragraph == line.paragraph:
            return self._subject(before, Evidence.TAG)
        if before and cue("leads_to_speech").search(before.text) and not self._is_a_tag(first - 1):
            has_its_own = cue("quotes_its_own").match(before.text)
            return None if has_its_own else self._subject(before, Evidence.TAG)
        guesses = (
            self._called(first - 1),
            tagged,
            self._leading(before) if before else None,
            self._subject(after, Evidence.BESIDE)
            if after and not cue("only_listens").search(after.text)
            else None,
        )
        addressed = {it.name for it in self.addressed(line)} - {""}
        return next((it for it in guesses if it and it.name not in addressed), None)

    def _leading(self, before: Sentence) -> Speaker | None:
        """A narrator's own doings are as often their answer to the line before."""
        is_short = all(it.paragraph != before.paragraph for it in self.people.leading_to(before, 1))
        speaker = self._subject(before, Evidence.LED if is_short else Evidence.BESIDE)
        is_narrator = speaker and speaker.name == self.people.cast.narrator
        return speaker._replace(evidence=Evidence.BESIDE) if speaker and is_narrator else speaker

    def _called(self, index: int) -> Speaker | None:
        """Whoever the line that ends there calls to, as in 修平、行くよ."""
        if index < 0 or self.sentences[index].utterance is None:
            return None
        text = self.people.analysis.prose.text
        called = {
            it.name
            for it in self.addressed(self.sentences[index])
            if it.name and cue("calling_out").match(text, it.end) and text[it.start - 1] in "「、。！？\u3000"
        }
        # A child may call herself by her name.
        called = {it for it in called if self.people.cast.pronouns.get(it, "") not in self.people.cast.people}
        return Speaker(called.pop(), Evidence.CALLED) if len(called) == 1 else None

    def _introduced(self, sentence: Sentence) -> Speaker | None:
        """Whoever opens with 瀬能です。 or says 俺は瀬能だ。"""
        text, people = self.people.analysis.prose.text, self.people.last_in(sentence)
        for one, next_one in pairwise(people):
            is_equated = one.name == SPEAKER and text[one.end : next_one.start] in ("は", "、", "は、")
            if is_equated and next_one.name and cue("own_name_after_i").match(text, next_one.end):
                return Speaker(next_one.name, Evidence.CALLED)
        opening = (it for it in people[:1] if it.name and text[it.start - 1] == "「")
        name = next((it.name for it in opening if cue("own_name").match(text, it.end)), "")
        return Speaker(name, Evidence.BESIDE) if name else None

    def _tagged_after(self, after: Sentence, line: Sentence) -> Speaker | None:
        if cue("takes_up_speech").match(after.text) or after.paragraph == line.paragraph:
            is_heard = cue("hears_speech").search(after.text)
            return None if is_heard else self._subject(after, Evidence.TAG)
        if cue("quotes_its_own").match(after.text):
            return None
        text = self.people.analysis.prose.text
        if voices := [it for it in self.people.last_in(after) if cue("own_voice").match(text, it.end)]:
            return Speaker(voices[0].name, Evidence.TAG if voices[0].sure else Evidence.BESIDE)
        if cue("say").search(after.text) and not cue("hears_speech").search(after.text):
            next_line = self.people.index_of(after) + 1
            is_between = any(it.utterance is not None for it in self.sentences[next_line : next_line + 1])
            is_a_tag = not is_between and cue("ends_in_speaking").search(after.text)
            return self._subject(after, Evidence.TAG if is_a_tag else Evidence.BESIDE)
        return None

    def _is_a_tag(self, index: int) -> bool:
        """Whether narration could belong to the line before it as well as to the one after."""
        return index > 0 and self.sentences[index - 1].utterance is not None

    def _narration(self, index: int, line: Sentence) -> Sentence | None:
        found = self.sentences[index] if 0 <= index < len(self.sentences) else None
        return found if found and found.utterance is None and found.scene == line.scene else None

    def _subject(self, sentence: Sentence, evidence: Evidence, near: int = 0) -> Speaker | None:
        text = self.people.analysis.prose.text
        people = self.people.last_in(sentence)
        subjects = [it for it in people if it.is_subject or cue("own_voice").match(text, it.end)]
        if not subjects:
            return None
        chosen: Person = min(subjects, key=lambda it: (it.particle != "は", abs(it.start - near)))
        is_plain = chosen.sure and len({it.name for it in subjects}) == 1
        return Speaker(chosen.name, evidence if is_plain else Evidence.BESIDE)
