"""Leaks that take reading to see. This prompt has to be told the secrets, so it writes no prose."""

from dataclasses import replace

from pydantic import BaseModel

from manuscripts.judges.case import Case
from manuscripts.judges.findings import Engine, Finding, Severity
from manuscripts.judges.leaks.reporting import find_allowed, is_within, report
from manuscripts.judges.llm.answers import Bilingual, Verdicts
from manuscripts.judges.llm.model import Model
from manuscripts.judges.llm.pieces import cut
from manuscripts.judges.llm.relevance import closest


class Leak(BaseModel):
    secret: int
    quote: str
    suggestion: Bilingual


class Leaks(BaseModel):
    findings: Verdicts[Leak]


async def find_leaks(case: Case, model: Model) -> list[Finding]:
    episode = case.episode
    kept = [secret for secret in case.bible.secrets if secret.content and secret.is_kept_in(episode.number)]
    found: dict[tuple[int, int], Finding] = {}
    for piece in cut(episode.prose.text, model.context) if kept else ():
        chosen = closest(piece.text, kept, lambda it: f"{it.about} {it.content}", room=model.context)
        secrets = dict(enumerate(chosen, 1))
        told = [
            {"secret": number, "about": it.about, "content": it.content, "hints": it.allowed_expressions}
            for number, it in secrets.items()
        ]
        answer = await model.ask("leaks", {"secrets": told, "text": piece.text}, Leaks)
        for leak in answer.findings:
            secret, span = secrets.get(leak.secret), piece.locate(leak.quote)
            if secret and span and not is_within(span, find_allowed(episode, secret)):
                finding = report("secret-paraphrased", Severity.WARNING, span, secret, told=secret.content)
                found.setdefault(span, replace(finding, suggestion=leak.suggestion.text, engine=Engine.LLM))
    return [found[place] for place in sorted(found)]
