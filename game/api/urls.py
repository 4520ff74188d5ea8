from django.urls import path

from game.api import boards, catalog, runs, score

urlpatterns = [
    path("leaderboards/", boards.BoardsView.as_view()),
    path("leaderboards/<str:slug>/", boards.BoardView.as_view(), name="api_board"),
    path("modes/", catalog.ModesView.as_view()),
    path("characters/", catalog.CharactersView.as_view()),
    path("me/runs/", runs.RunsView.as_view()),
    path("me/runs/<uuid:pk>/", runs.RunView.as_view()),
    path("score/", score.ScoreView.as_view()),
]
