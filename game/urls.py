from django.urls import include, path

from game.views import boards, coaching, growth, lobby, portraits, runs, speech

app_name = "game"
urlpatterns = [
    path("", lobby.home, name="home"),
    path("runs/", lobby.start, name="start"),
    path("runs/<uuid:run_id>/", runs.show, name="run"),
    path("runs/<uuid:run_id>/quit/", runs.quit_early, name="quit"),
    path("runs/<uuid:run_id>/turns/<int:number>/example/", coaching.example, name="example"),
    path("runs/<uuid:run_id>/turns/<int:number>/retry/", coaching.retry, name="retry"),
    path("runs/<uuid:run_id>/turns/<int:number>/speech/", speech.upload, name="speech"),
    path("daily/", lobby.daily, name="daily"),
    path("duels/", include("game.views.duels.urls")),
    path("growth/", growth.show, name="growth"),
    path("growth/drill/", growth.drill, name="drill"),
    path("leaderboards/", boards.show, name="boards"),
    path("leaderboards/<slug:slug>/", boards.show, name="board"),
    path("uploads/portraits/<str:name>", portraits.uploaded),
]
