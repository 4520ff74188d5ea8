"""The story bible at a glance, and what the text suggests for it."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from manuscripts.bible.entries import Bible, Secret
from manuscripts.forms.entries import KINDS
from manuscripts.models import Work
from manuscripts.pages import story_map
from manuscripts.services.digests import stored_digests
from manuscripts.services.reading import bible_files, bible_of
from manuscripts.services.surveying import answer_proposal, proposals_of, request_survey, survey_of
from manuscripts.vault import layout
from manuscripts.vault.editing import Sheet
from manuscripts.views.guards import for_work

EPISODES_A_PAGE = 30


@require_safe
@for_work
def show(request: HttpRequest, work: Work) -> HttpResponse:
    bible, files, survey = bible_of(work), bible_files(work.pk), survey_of(work)
    listed = Sheet(layout.VISIBILITY, files.get(layout.VISIBILITY, b""))
    secrets = [(spot, listed.get(spot.at)) for spot in KINDS["secret"].spots(files)]
    context = {
        "work": work,
        "bible": bible,
        "threads": zip(KINDS["thread"].spots(files), bible.threads, strict=False),
        "secrets": secrets,
        "sections": _secret_sections(bible),
        "keywords": [it for it in bible.secrets if not it.about],
        "survey": survey,
        "proposals": proposals_of(survey),
        "paths": {
            name: getattr(layout, name) for name in ("KEYWORDS", "VISIBILITY", "STYLE_GUIDE", "PACING")
        },
    }
    return render(request, "manuscripts/bible.html", context)


def _secret_sections(bible: Bible) -> list[Secret]:
    """One for each section of an entry's notes that is kept secret, or listed under ``entities``."""
    sections = [it for it in bible.secrets if it.about and it.id.startswith(f"{it.about}#")]
    return list({it.id: it for it in reversed(sections)}.values())[::-1]


@require_POST
@for_work
def survey(request: HttpRequest, work: Work) -> HttpResponse:
    request_survey(work)
    return redirect("manuscripts:map" if "map" in request.POST else "manuscripts:bible", work.pk)


@require_POST
@for_work
def answer(request: HttpRequest, work: Work) -> HttpResponse:
    answer_proposal(work, request.POST.get("name", ""), accept="accept" in request.POST)
    return redirect("manuscripts:bible", work.pk)


@require_safe
@for_work
def show_map(request: HttpRequest, work: Work) -> HttpResponse:
    bible, written = bible_of(work), list(work.episodes.values_list("number", flat=True))
    stored = stored_digests(work, bible).values()
    digests = {digest.number: digest for digest in stored if digest}
    page = Paginator(story_map.columns(bible, written), EPISODES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "work": work,
        "page": page,
        "written": set(written),
        "unread": len(stored) - len(digests),
        "survey": survey_of(work),
        "characters": [(it, story_map.presences(it, page, digests)) for it in bible.characters],
        "threads": [(it, story_map.moments(it, page, digests)) for it in bible.threads],
    }
    return render(request, "manuscripts/map.html", context)
