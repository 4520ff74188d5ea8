"""Editing one entry of the bible, in a form or as its file."""

from itertools import count
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from manuscripts.forms.bible import FileForm, KeeperForm
from manuscripts.forms.entries import KINDS, EntryEditor, Kind, Spot, written_at
from manuscripts.forms.fields import explain
from manuscripts.models import Work
from manuscripts.services.access import RefusedError
from manuscripts.services.files import new_entity_path, save_file, version_of
from manuscripts.services.reading import bible_files, bible_of, file_of
from manuscripts.vault import layout
from manuscripts.vault.editing import Sheet
from manuscripts.vault.errors import UnreadableError
from manuscripts.vault.files import read_text
from manuscripts.views.guards import for_work, posted


@for_work
def edit(request: HttpRequest, work: Work, kind: str) -> HttpResponse:
    files = bible_files(work.pk)
    spots = KINDS[kind].spots(files) if kind in KINDS else []
    if (spot := next((it for it in spots if it.key == request.GET.get("entry")), None)) is None:
        raise Http404
    stored = files.get(spot.path, b"")
    sheet, version = Sheet(spot.path, stored), request.POST.get("version", version_of(spot.path, stored))
    if "delete" in request.POST:
        if spot.at:
            sheet.put(spot.at, None)
        save_file(work, spot.path, sheet.dump() if spot.at else None, version=version)
        return _done(request, work, _("Deleted."))
    editor = EntryEditor(KINDS[kind], posted(request), written_at(spot, sheet))
    if version != version_of(spot.path, stored):
        # Its place in the file may now be another entry's, so it must not be written to at all.
        editor.form.add_error(
            None,
            _("Not saved: this was changed in another tab. Copy what you need and open it again."),
        )
    if editor.is_valid():
        editor.write(sheet, spot.at)
        if _save(work, spot.path, sheet.dump(), version, editor.form):
            return _done(request, work, _("Saved."))
    return _page(
        request, work, editor, spot=spot, version=version, can_delete=spot.at or layout.is_entity(spot.path)
    )


@for_work
def add(request: HttpRequest, work: Work, kind: str) -> HttpResponse:
    if kind not in ("character", "setting", "thread", "secret"):
        raise Http404
    editor = EntryEditor(KINDS[kind], posted(request), None)
    keeper = KeeperForm(posted(request)) if kind == "secret" else None
    if "id" in editor.form.fields and not editor.form.is_bound:
        editor.form.initial["id"] = _unused_id(work, "SEC" if keeper else "FS")
    if all([editor.is_valid(), keeper is None or keeper.is_valid()]):
        name = keeper.cleaned_data["about"] if keeper else editor.form.cleaned_data.get("name", "")
        path, holder = _home(work, KINDS[kind], name)
        sheet = Sheet(path, stored := file_of(work, path))
        if KINDS[kind].type:
            sheet.put(["type"], KINDS[kind].type)
        editor.write(sheet, [*holder, len(sheet.get(holder) or ())] if holder else [])
        if _save(work, path, sheet.dump(), version_of(path, stored), editor.form):
            return _done(request, work, _("Saved."))
    return _page(request, work, editor, keeper=keeper)


def _unused_id(work: Work, prefix: str) -> str:
    bible = bible_of(work)
    taken = {it.id for it in bible.threads} | {it.id for it in bible.secrets}
    return next(name for number in count(1) if (name := f"{prefix}-{number:03}") not in taken)


def _home(work: Work, kind: Kind, name: str) -> Spot:
    """The file for a new entry, and the list in it that the entry joins, if any."""
    if kind.path == layout.REGISTRY:
        return Spot(kind.path, ("foreshadowing",))
    if kind.path == layout.VISIBILITY:
        is_setting = any(name == setting.name for setting in bible_of(work).settings)
        return Spot(kind.path, ("world_settings" if is_setting else "characters", name, "secrets"))
    return Spot(new_entity_path(work, kind.path, name))


@for_work
def find_source(request: HttpRequest, work: Work) -> HttpResponse:
    """Where to change what a finding cites: the file's one entry if it has just one, else the bible."""
    path, files = request.GET.get("path", ""), bible_files(work.pk)
    for name, kind in KINDS.items():
        if len(spots := [spot for spot in kind.spots(files) if spot.path == path]) == 1:
            return redirect(reverse("manuscripts:entry", args=[work.pk, name], query={"entry": spots[0].key}))
    return redirect("manuscripts:bible", work.pk)


@for_work
def edit_file(request: HttpRequest, work: Work) -> HttpResponse:
    path, files = request.GET.get("path", ""), bible_files(work.pk)
    if path not in files and path not in layout.BIBLE_FILES:
        raise Http404
    stored = files.get(path, b"")
    form = FileForm(posted(request), initial={"text": read_text(path, stored)})
    version = request.POST.get("version", version_of(path, stored))
    if form.is_valid() and (
        not form.has_changed() or _save(work, path, form.cleaned_data["text"].encode(), version, form)
    ):
        return _done(request, work, _("Saved."))
    return render(
        request, "manuscripts/file.html", {"work": work, "path": path, "form": form, "version": version}
    )


def _save(work: Work, path: str, data: bytes, version: str, form: forms.Form) -> bool:
    try:
        save_file(work, path, data, version=version)
    except UnreadableError as error:
        form.add_error(None, explain(error))
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
    return not form.errors


def _done(request: HttpRequest, work: Work, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("manuscripts:bible", work.pk)


def _page(request: HttpRequest, work: Work, editor: EntryEditor, **context: Any) -> HttpResponse:
    return render(request, "manuscripts/entry.html", {"work": work, "editor": editor, **context})
