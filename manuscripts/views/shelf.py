"""A writer's works, and the ways to begin one."""

from django.contrib import messages
from django.db.models import Count, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from convdash.players.services import player_or_new_guest
from manuscripts.forms.uploads import ImportForm
from manuscripts.forms.works import TitleForm
from manuscripts.gate import Step
from manuscripts.services.access import RefusedError, works_of
from manuscripts.services.works import import_manuscripts, import_vault, open_sample, start_work
from manuscripts.views.adding import after_upload


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest) -> HttpResponse:
    action = request.POST.get("action")
    title_form = TitleForm(request.POST if action == "start" else None, prefix="new")
    import_form = ImportForm(*((request.POST, request.FILES) if action == "import" else ()))
    try:
        if title_form.is_valid():
            work = start_work(player_or_new_guest(request), title_form.cleaned_data["title"])
            return redirect("manuscripts:write", work.pk)
        if import_form.is_valid():
            owner, title = player_or_new_guest(request), import_form.cleaned_data["title"]
            if import_form.vault:
                return redirect(import_vault(owner, import_form.vault, title=title))
            return after_upload(import_manuscripts(owner, import_form.manuscripts, title=title))
    except RefusedError as refusal:
        (title_form if title_form.is_bound else import_form).add_error(None, str(refusal))
    works = works_of(request.user.pk).annotate(
        written=Count("episodes"),
        approved=Count("episodes", filter=Q(episodes__latest__step=Step.APPROVED)),
        length=Sum("episodes__latest__length", default=0),
    )
    context = {"works": works.order_by("-created_at"), "title_form": title_form, "import_form": import_form}
    return render(request, "manuscripts/shelf.html", context)


@require_POST
def sample(request: HttpRequest) -> HttpResponse:
    try:
        work = open_sample(player_or_new_guest(request))
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect("manuscripts:shelf")
    return redirect(work.episodes.last() or work)
