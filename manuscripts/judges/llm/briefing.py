"""As much of the bible as a prompt that writes may see."""

from manuscripts.bible.entries import FREE, Character, Entity, Setting, StyleGuide
from manuscripts.judges.llm.relevance import closest, named_in, names_of
from manuscripts.judges.llm.screen import Screen

HINTED = 2
_LONGEST_NOTES = 400


def brief(screen: Screen, text: str, *, room: int) -> dict[str, object]:
    """The entries that ``text`` names, as they stand in this episode. No later phase is told."""
    bible = screen.bible
    entities = [it for it in named_in(text, (*bible.characters, *bible.settings)) if screen.passes(it.name)]
    subjects = {name for entity in entities for name in names_of(entity)}
    subjects |= {it.title for it in bible.threads if any(word in text for word in it.keywords)}
    secrets = [secret for secret in bible.secrets if secret.about in subjects]
    return {
        "style": describe_style(bible.style, screen) | {"notes": _notes(bible.style.notes, screen)},
        "entries": closest(text, [_describe(entity, screen) for entity in entities], str, room=room),
        "known": [it.content for it in secrets if it.visibility == FREE and screen.passes(it.content)],
        "hints": [
            {"about": screen.hide(secret.about), "expression": hint}
            for secret in secrets
            if secret.visibility == HINTED
            for hint in filter(screen.passes, secret.allowed_expressions)
        ],
    }


def describe_style(style: StyleGuide, screen: Screen) -> dict[str, object]:
    avoid = list(filter(screen.passes, style.avoid_expressions))
    return _filled({"pov": style.pov, "tense": style.tense, "register": style.register, "avoid": avoid})


def _describe(entity: Entity, screen: Screen) -> dict[str, object]:
    phase, facts = entity.phase_in(screen.number), entity.facts_in(screen.number)
    lists = {"aliases": entity.aliases, "cannot": phase.cannot if phase else ()}
    described: dict[str, object] = {
        "name": entity.name,
        "facts": {key: it for key, it in facts.items() if screen.passes(f"{entity.name}の{key}は{it}だ。")},
        "state": screen.hide(phase.state) if phase else "",
        "notes": _notes(entity.notes, screen),
    }
    if isinstance(entity, Character):
        lists["first_person"] = entity.first_person
        described["narrator"] = entity.narrator
        described["relations"] = {
            other: relation
            for other, relation in entity.relations.items()
            if not screen.links(entity, other) and screen.passes(f"{other}は{entity.name}の{relation}だ。")
        }
    if isinstance(entity, Setting):
        lists["rules"] = tuple(rule.text for rule in entity.rules)
    return _filled(described | {key: list(filter(screen.passes, words)) for key, words in lists.items()})


def _notes(notes: str, screen: Screen) -> str:
    """A line that touches a secret goes whole, since the rest of it is likely to say as much."""
    return "\n".join(map(screen.hide, filter(screen.passes, notes.split("\n"))))[:_LONGEST_NOTES]


def _filled(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
