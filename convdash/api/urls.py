from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView

from convdash.api.schema import DocsView
from convdash.players.api import ProfileView
from convdash.progress.api import AchievementsView, BadgesView, StatisticsView

urlpatterns = [
    path("achievements/", AchievementsView.as_view()),
    path("me/", ProfileView.as_view()),
    path("me/statistics/", StatisticsView.as_view()),
    path("me/achievements/", BadgesView.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", DocsView.as_view(title="ConvDash API"), name="api_docs"),
]
