from django.urls import URLPattern, URLResolver, include, path

from manuscripts.views import (
    adding,
    bible,
    decisions,
    editor,
    entries,
    episodes,
    history,
    shelf,
    suggestions,
    works,
)

app_name = "manuscripts"

_episode = [
    path("", episodes.show, name="episode"),
    path("edit/", editor.edit, name="edit"),
    path("split/", adding.split, name="split"),
    path("delete/", episodes.delete, name="delete_episode"),
    path("review/", episodes.review, name="review"),
    path("progress/", episodes.progress, name="progress"),
    path("decide/", decisions.decide, name="decide"),
    path("rewrite/", suggestions.rewrite, name="rewrite"),
    path("suggestions/<int:suggestion_id>/", suggestions.show, name="suggestion"),
    path("history/", history.show, name="history"),
    path("compare/", history.show_difference, name="compare"),
    path("restore/", history.bring_back, name="restore"),
    path("report/<slug:form>/", episodes.export_report, name="export_report"),
    path("text/<slug:notation>/", episodes.export_text, name="export_text"),
]
_work: list[URLPattern | URLResolver] = [
    path("", works.show, name="work"),
    path("review/", works.review_all, name="review_all"),
    path("settings/", works.edit_settings, name="settings"),
    path("export/", works.export, name="export"),
    path("delete/", works.delete, name="delete"),
    path("write/", editor.write, name="write"),
    path("upload/", adding.upload, name="upload"),
    path("draft/", adding.draft, name="draft"),
    path("episodes/<int:number>/", include(_episode)),
    path("map/", bible.show_map, name="map"),
    path("bible/", bible.show, name="bible"),
    path("bible/survey/", bible.survey, name="survey"),
    path("bible/proposals/", bible.answer, name="proposal"),
    path("bible/source/", entries.find_source, name="source"),
    path("bible/file/", entries.edit_file, name="file"),
    path("bible/<slug:kind>/", entries.edit, name="entry"),
    path("bible/<slug:kind>/new/", entries.add, name="new_entry"),
]
urlpatterns = [
    path("", shelf.show, name="shelf"),
    path("sample/", shelf.sample, name="sample"),
    path("<uuid:work_id>/", include(_work)),
]
