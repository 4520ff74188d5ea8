"""Reading a whole work, and accepting what that proposes for its bible."""

from collections.abc import Iterator

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from convdash.jobs.queue import submit
from manuscripts.judges.episode import Episode
from manuscripts.judges.proposals import Proposal, propose
from manuscripts.models import Survey, Work
from manuscripts.services.access import OutdatedError, lock
from manuscripts.services.digests import store_digest
from manuscripts.services.files import new_entity_path, save_file
from manuscripts.services.reading import bible_of, file_of
from manuscripts.vault import layout
from manuscripts.vault.editing import Sheet

_PROPOSALS = TypeAdapter(list[Proposal])


@transaction.atomic
def request_survey(work: Work) -> None:
    lock(work)
    survey = survey_of(work) or Survey(work=work)
    if survey.pk is None or not survey.is_pending:
        survey.attempts = 0
        submit(survey)


def survey_of(work: Work) -> Survey | None:
    return Survey.objects.filter(work=work).first()


def proposals_of(survey: Survey | None) -> list[Proposal]:
    return _PROPOSALS.validate_python(survey.proposals) if survey else []


def perform_survey(survey: Survey) -> None:
    work = survey.work
    bible, episodes = bible_of(work), work.episodes.filter(latest__length__gt=0).select_related("latest")
    keys = list(episodes.values_list("pk", flat=True))

    def read() -> Iterator[Episode]:
        for done, key in enumerate(keys):
            survey.report_progress(done / len(keys))
            if row := episodes.filter(pk=key).first():
                episode = row.current.as_manuscript().as_episode()
                store_digest(row.current, episode, bible)
                yield episode

    survey.finish(proposals=_PROPOSALS.dump_python(propose(read(), bible), mode="json"))


@transaction.atomic
def answer_proposal(work: Work, name: str, *, accept: bool) -> None:
    lock(work)
    proposals = proposals_of(survey_of(work))
    if (proposal := next((it for it in proposals if it.name == name), None)) is None:
        raise OutdatedError(_("That proposal has already been answered."))
    proposals.remove(proposal)
    Survey.objects.filter(work=work).update(proposals=_PROPOSALS.dump_python(proposals, mode="json"))
    if accept:
        _add_to_bible(work, proposal)


def _add_to_bible(work: Work, proposal: Proposal) -> None:
    """To a character whom the bible has, it only adds: nothing that the writer declared is replaced."""
    known = next((it for it in bible_of(work).characters if proposal.name in it.names), None)
    path = known.path if known else new_entity_path(work, layout.CHARACTERS, proposal.name)
    sheet = Sheet(path, file_of(work, path))
    if not known:
        sheet.put(["type"], "character")
        sheet.put(["name"], proposal.name)
    if proposal.aliases:
        sheet.put(["aliases"], list(dict.fromkeys([*(known.aliases if known else ()), *proposal.aliases])))
    if proposal.first_person and not sheet.get(["first_person"]):
        sheet.put(["first_person"], list(proposal.first_person))
    for key, value in proposal.facts.items():
        if not sheet.get(["facts", key]):
            sheet.put(["facts", key], value)
    save_file(work, path, sheet.dump())
