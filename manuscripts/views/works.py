from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from manuscripts.forms.thresholds import ThresholdsForm
from manuscripts.forms.works import WorkForm
from manuscripts.models import Work
from manuscripts.pages.contents import latest_revisions, lines_by_episode
from manuscripts.services.access import OutdatedError
from manuscripts.services.files import save_file, version_of
from manuscripts.services.reading import file_of
from manuscripts.services.reviews import review_outstanding
from manuscripts.services.works import export_vault, file_name, save_settings, settings_version
from manuscripts.vault import layout
from manuscripts.views.guards import download, for_work

PAGE_SIZE = 50


@require_safe
@for_work
def show(request: HttpRequest, work: Work) -> HttpResponse:
    latest = latest_revisions(work)
    context = {
        "work": work,
        "page": Paginator(latest, PAGE_SIZE).get_page(request.GET.get("page")),
        "lines": lines_by_episode(work, latest),
        "waiting": sum(it.is_waiting for it in latest),
        "settled": sum(not it.is_waiting for it in latest),
        "outstanding": sum(
            bool(it.length) and not it.is_waiting and it.is_stale is not False for it in latest
        ),
    }
    return render(request, "manuscripts/work.html", context)


@require_POST
@for_work
def review_all(request: HttpRequest, work: Work) -> HttpResponse:
    review_outstanding(work)
    return redirect(work)


@for_work
def edit_settings(request: HttpRequest, work: Work) -> HttpResponse:
    action, version = request.POST.get("action"), request.POST.get("version")
    stored, status = file_of(work, layout.THRESHOLDS), HTTPStatus.OK
    work_form = WorkForm(request.POST if action == "work" else None, work=work)
    thresholds_form = ThresholdsForm(request.POST if action == "thresholds" else None, stored=stored)
    versions = {"work": settings_version(work), "thresholds": version_of(layout.THRESHOLDS, stored)}
    if action in versions and version is not None:
        versions[action] = version  # A form that is shown again is as old as it was.
    sent = work_form if work_form.is_bound else thresholds_form
    if sent.is_valid():
        try:
            if sent is work_form:
                save_settings(work, work_form.cleaned_data, version=version)
            else:
                save_file(work, layout.THRESHOLDS, thresholds_form.as_file(), version=version)
        except OutdatedError as refusal:
            sent.add_error(None, str(refusal))
            status = HTTPStatus.CONFLICT
        else:
            messages.success(request, _("Saved."))
            return redirect("manuscripts:settings", work.pk)
    context = {"work": work, "work_form": work_form, "thresholds_form": thresholds_form, "versions": versions}
    return render(request, "manuscripts/settings.html", context, status=status)


@require_safe
@for_work
def export(request: HttpRequest, work: Work) -> HttpResponse:
    return download(export_vault(work), f"{file_name(work.title)}.zip", "application/zip")


@require_POST
@for_work
def delete(request: HttpRequest, work: Work) -> HttpResponse:
    work.delete()
    messages.success(request, _("Deleted “%(title)s”.") % {"title": work.title})
    return redirect("manuscripts:shelf")
