"""What each kind of vault file may say. Keys that are not named here are kept, and mean nothing to us."""

from typing import Literal

from pydantic import AliasChoices, Field

from manuscripts.bible.entries import Episodes, Pace, Status
from manuscripts.text.prose import Notation
from manuscripts.vault.fields import Date, EpisodeNumber, Level, Line, Pairs, Range, Shape, Words


class EpisodeFile(Shape):
    episode_number: EpisodeNumber | None = None
    title: Line = ""
    story_date: Date | None = None
    flashback: bool = False
    notation: Notation | None = None


class PhaseEntry(Shape):
    name: Line = ""
    episodes: Range = Episodes()
    state: Line = ""
    cannot: Words = ()
    facts: Pairs = {}


class EntityFile(Shape):
    name: Line = ""
    aliases: Words = ()
    facts: Pairs = {}
    phases: list[PhaseEntry] = []


class CharacterFile(EntityFile):
    first_person: Words = ()
    relations: Pairs = {}
    narrator: bool = False


class RuleEntry(Shape):
    text: Line = ""
    never: Words = ()


class SettingFile(EntityFile):
    rules: list[RuleEntry | str] = []


class Guarded(Shape):
    forbidden_keywords: Words = ()
    allowed_expressions: Words = ()


class Visibility(Guarded):
    level: Level = 0


class Payoff(Shape):
    content: Line = ""
    planned_episode: EpisodeNumber | None = None


class EventEntry(Shape):
    episode: EpisodeNumber
    type: Line


class Timeline(Shape):
    events: list[EventEntry] = []


class ThreadEntry(Shape):
    id: Line
    title: Line = ""
    type: Line = Field("", validation_alias=AliasChoices("type", "fs_type"))
    status: Status = Status.REGISTERED
    keywords: Words = ()
    ai_visibility: Visibility = Visibility()
    payoff: Payoff = Payoff()
    timeline: Timeline = Timeline()


class RegistryFile(Shape):
    foreshadowing: list[ThreadEntry] = []


class SecretEntry(Guarded):
    id: Line = ""
    content: Line = ""
    visibility: Level = 0
    importance: Literal["critical", "high", "medium", "low"] = "medium"
    reveal_episode: EpisodeNumber | None = None


class Keeper(Shape):
    secrets: list[SecretEntry] = []


class SectionEntry(Guarded):
    section_name: Line
    level: Level | None = None


class EntityEntry(Shape):
    entity_name: Line
    default_level: Level = 0
    sections: list[SectionEntry] = []


class VisibilityFile(Shape):
    global_forbidden_keywords: Words = ()
    characters: dict[str, Keeper | None] = {}
    world_settings: dict[str, Keeper | None] = {}
    entities: list[EntityEntry] = []


class StyleFile(Shape):
    pov: Literal["first_person", "third_person", "third_person_limited", "third_person_omniscient"] | None = (
        None
    )
    tense: Literal["past", "present"] | None = None
    politeness: Literal["plain", "polite"] | None = Field(None, alias="register")
    avoid_expressions: Words = ()
    calendar: Line = ""


class PacingFile(Shape):
    profile: Pace = Pace.MEDIUM
