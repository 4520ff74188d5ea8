"""In the worker: writing a suggestion."""

from typing import Any

from convdash.llm.calls import LlmUnavailableError, Outcome
from manuscripts.judges.case import Case
from manuscripts.judges.llm import draft_episode, rewrite_passage
from manuscripts.judges.retry import retry
from manuscripts.models import Suggestion
from manuscripts.services.llm import consult
from manuscripts.services.reading import bible_of, thresholds_of, waivers_of
from manuscripts.text.editing import Edit, EditError, rewrite


def perform_suggestion(suggestion: Suggestion) -> None:
    try:
        suggestion.finish(**_compose(suggestion))
    except LlmUnavailableError as error:
        suggestion.finish(Suggestion.Status.FAILED, failure=error.outcome)
    except EditError:
        suggestion.finish(Suggestion.Status.FAILED, failure=Outcome.INVALID)


def _compose(suggestion: Suggestion) -> dict[str, Any]:
    episode = suggestion.revision.episode
    work, manuscript = episode.work, suggestion.revision.as_manuscript()
    source, notation = manuscript.source, manuscript.notation
    case = Case(episode=manuscript.as_episode(), bible=bible_of(work))

    def rewriter(case: Case, start: int, end: int, request: str) -> str:
        return consult(work, lambda model: rewrite_passage(case, start, end, request, model))

    if suggestion.kind == Suggestion.Kind.REWRITE:
        start, end = suggestion.start, suggestion.end
        return {
            "source": rewrite(
                source, notation, Edit(start, end, rewriter(case, start, end, suggestion.request))
            )
        }
    if suggestion.kind == Suggestion.Kind.DRAFT:
        before = work.episodes.filter(number__lt=episode.number).last()
        previous = before.current.prose.text if before else ""
        draft = consult(
            work,
            lambda model: draft_episode(
                suggestion.request, episode.number, case.bible, model, previous=previous
            ),
        )
        return {"source": f"{draft}\n"}
    retried = retry(
        source,
        notation,
        case,
        thresholds_of(work),
        waived=waivers_of(episode),
        rewriter=rewriter if work.uses_llm else None,
    )
    results = {"source": retried.source, "tries": retried.tries, "violations_left": retried.left}
    return {**results, "is_open": False} if retried.source == source else results
