"""From a vault's files to its bible."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from manuscripts.bible.entries import Bible, Character, Event, Phase, Rule, Setting, StyleGuide, Thread
from manuscripts.vault import layout, secrets, shapes
from manuscripts.vault.documents import read_yaml, split_front_matter
from manuscripts.vault.fields import ShapeT, validate
from manuscripts.vault.files import read_text


def read_shape(path: str, data: bytes, shape: type[ShapeT]) -> tuple[ShapeT, str]:
    """A file's values, and the body that follows them in Markdown."""
    text, body, first_line = read_text(path, data), "", 1
    if path.lower().endswith(".md"):
        (text, body), first_line = split_front_matter(path, text), 2
    return validate(path, shape, read_yaml(path, text, first_line=first_line)), body


def read_bible(files: Mapping[str, bytes]) -> Bible:
    def read(path: str, shape: type[ShapeT]) -> tuple[ShapeT, str]:
        return read_shape(path, files.get(path, b""), shape)

    listed = list(secrets.listed_secrets(read(layout.VISIBILITY, shapes.VisibilityFile)[0]))
    keywords = secrets.read_keywords(read_text(layout.KEYWORDS, files.get(layout.KEYWORDS, b"")))
    kept = [*listed, *secrets.keyword_secrets(layout.KEYWORDS, keywords)]

    characters, settings = [], []
    for path in sorted(filter(layout.is_entity, files)):
        is_character = path.startswith(layout.CHARACTERS)
        file, body = read(path, shapes.CharacterFile if is_character else shapes.SettingFile)
        name = file.name or PurePosixPath(path).stem
        notes, hidden = secrets.split_notes(path, name, body, listed)
        kept += hidden
        phases = tuple(Phase(**dict(phase)) for phase in file.phases)
        values: dict[str, Any] = {**dict(file), "name": name, "path": path, "notes": notes, "phases": phases}
        if is_character:
            characters.append(Character(**values))
        else:
            settings.append(Setting(**{**values, "rules": tuple(map(_rule, values["rules"]))}))

    entries = read(layout.REGISTRY, shapes.RegistryFile)[0].foreshadowing
    threads = tuple(map(_thread, entries))
    kept += map(secrets.thread_secret, threads, entries)
    return Bible(
        characters=tuple(characters),
        settings=tuple(settings),
        threads=threads,
        secrets=tuple(secret for secret in kept if secret.content or secret.forbidden_keywords),
        style=_style_guide(*read(layout.STYLE_GUIDE, shapes.StyleFile)),
        pace=read(layout.PACING, shapes.PacingFile)[0].profile,
    )


def _rule(entry: shapes.RuleEntry | str) -> Rule:
    return Rule(text=entry) if isinstance(entry, str) else Rule(text=entry.text, never=entry.never)


def _thread(entry: shapes.ThreadEntry) -> Thread:
    title = entry.title or entry.id
    return Thread(
        id=entry.id,
        title=title,
        path=layout.REGISTRY,
        status=entry.status,
        keywords=entry.keywords or (title,),
        allowed_expressions=entry.ai_visibility.allowed_expressions,
        payoff=entry.payoff.content,
        planned_episode=entry.payoff.planned_episode,
        events=tuple(Event(event.episode, event.type) for event in entry.timeline.events),
    )


def _style_guide(file: shapes.StyleFile, notes: str) -> StyleGuide:
    return StyleGuide(
        path=layout.STYLE_GUIDE,
        pov=file.pov,
        tense=file.tense,
        register=file.politeness,
        avoid_expressions=file.avoid_expressions,
        fictional_calendar=file.calendar == "fictional",
        notes=notes.strip(),
    )
