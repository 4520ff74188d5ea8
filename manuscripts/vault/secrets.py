"""Gathering secrets from the four places in which a vault may keep them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from manuscripts.bible.entries import FREE, Secret, Status, Thread
from manuscripts.text.markup import read_line
from manuscripts.text.prose import Notation
from manuscripts.vault import layout
from manuscripts.vault.sections import read_notes
from manuscripts.vault.shapes import ThreadEntry, VisibilityFile

_BULLET = re.compile(r"^(?:[-*+・>]|\d+\.)\s*")


def listed_secrets(file: VisibilityFile) -> Iterator[Secret]:
    for about, keeper in (*file.characters.items(), *file.world_settings.items()):
        for entry in keeper.secrets if keeper else ():
            yield Secret(path=layout.VISIBILITY, about=about, **{**dict(entry), "id": entry.id or about})
    for entity in file.entities:
        for section in entity.sections:
            yield Secret(
                id=f"{entity.entity_name}#{section.section_name}",
                path=layout.VISIBILITY,
                about=entity.entity_name,
                visibility=entity.default_level if section.level is None else section.level,
                forbidden_keywords=section.forbidden_keywords,
                allowed_expressions=section.allowed_expressions,
            )
    yield from keyword_secrets(layout.VISIBILITY, file.global_forbidden_keywords)


def keyword_secrets(path: str, keywords: Sequence[str]) -> list[Secret]:
    return [Secret(id=keyword, path=path, forbidden_keywords=(keyword,)) for keyword in keywords]


def read_keywords(text: str) -> list[str]:
    return [keyword for line in text.split("\n") if (keyword := line.partition("#")[0].strip())]


def thread_secret(thread: Thread, entry: ThreadEntry) -> Secret:
    revealed = thread.first(Status.REVEALED)
    reveal_episode = thread.planned_episode if revealed is None else revealed
    is_out = thread.status is Status.REVEALED and reveal_episode is None
    return Secret(
        id=thread.id,
        path=thread.path,
        about=thread.title,
        content=thread.payoff,
        visibility=FREE if is_out else entry.ai_visibility.level,
        forbidden_keywords=entry.ai_visibility.forbidden_keywords,
        allowed_expressions=entry.ai_visibility.allowed_expressions,
        reveal_episode=reveal_episode,
    )


def split_notes(path: str, about: str, body: str, listed: Sequence[Secret]) -> tuple[str, list[Secret]]:
    """An entry's open notes, and a secret for each line of its hidden sections."""
    own = {secret.id: secret for secret in listed if secret.about == about}
    notes, secrets = [], []
    for line in read_notes(body):
        names = [f"{about}#{heading}" for heading in reversed(line.headings)]
        section = next((own[name] for name in names if name in own), None)
        level = section.visibility if section else line.level
        if level is None or level == FREE:
            notes.append(line.text)
        elif not line.is_heading:
            content = read_line(_BULLET.sub("", line.text), Notation.AUTO).text
            hints = section.allowed_expressions if section else ()
            secret = Secret(
                id=names[0],
                path=path,
                about=about,
                content=content,
                visibility=level,
                allowed_expressions=hints,
            )
            secrets.append(_with_its_reveal(secret, list(own.values())))
    return "\n".join(notes), secrets


def _with_its_reveal(secret: Secret, listed: Sequence[Secret]) -> Secret:
    """A section cannot say when it comes out, so one that repeats a listed secret comes out with that."""
    for twin in listed:
        if twin.content and any(
            words in secret.content for words in (twin.content, *twin.forbidden_keywords)
        ):
            return replace(
                secret,
                reveal_episode=twin.reveal_episode,
                visibility=twin.visibility,
                allowed_expressions=twin.allowed_expressions,
            )
    return secret
