from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from convdash.players import views

app_name = "players"
urlpatterns = [
    path("", views.account, name="account"),
    path("signup/", views.sign_up, name="sign_up"),
    path("login/", LoginView.as_view(template_name="players/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("hints/", views.set_hints, name="hints"),
    path("password/", views.PasswordChangeView.as_view(), name="password_change"),
    path("reset/", views.PasswordResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>/", views.PasswordResetConfirmView.as_view(), name="password_reset_confirm"),
]
