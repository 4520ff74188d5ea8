from django.urls import path

from manuscripts.api import views

urlpatterns = [
    path("me/works/", views.WorksView.as_view()),
    path("me/works/<uuid:pk>/", views.WorkView.as_view()),
    path("me/works/<uuid:pk>/episodes/<int:number>/", views.EpisodeView.as_view()),
    path("me/works/<uuid:pk>/reviews/", views.SubmitView.as_view()),
    path("me/reviews/<uuid:pk>/", views.ReviewView.as_view(), name="api_review"),
]
