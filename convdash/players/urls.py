from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from convdash.players.views import access, account

app_name = "players"
urlpatterns = [
    path("signup/", access.sign_up, name="sign_up"),
    path("login/", LoginView.as_view(template_name="players/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", access.PasswordChangeView.as_view(), name="password_change"),
    path("reset/", access.PasswordResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>/", access.PasswordResetConfirmView.as_view(), name="password_reset_confirm"),
    path("", account.edit_settings, name="account"),
    path("options/", account.set_play_options, name="options"),
    path("language/", account.set_language, name="language"),
    path("tokens/", account.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", account.revoke_token, name="revoke_token"),
    path("download/", account.download, name="download"),
    path("delete/", account.delete_account, name="delete"),
]
