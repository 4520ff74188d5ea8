from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import UserCreationForm
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from convdash.players.models import Player
from convdash.players.tokens import MAX_TOKENS


class ProfileForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = ["display_name", "email"]
        help_texts = {
            "display_name": _("Shown on leaderboards, and what the characters call you. Japanese is fine."),
            "email": _("Optional. Used only to reset your password."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["display_name"].required = True
        if not settings.MAIL_CONFIGURED:
            del self.fields["email"]

    def clean_display_name(self) -> str:
        return _visible(self.cleaned_data["display_name"])


class SignUpForm(ProfileForm, UserCreationForm[Player]):
    """Makes a new player or, given a guest as its instance, turns that guest into one."""

    class Meta(ProfileForm.Meta):
        fields = ["username", *ProfileForm.Meta.fields]
        field_classes = UserCreationForm.Meta.field_classes  # type: ignore[attr-defined]
        help_texts = {
            **ProfileForm.Meta.help_texts,
            "username": _("For logging in. Letters, digits and @ . + - _"),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.pop("username", None)
        self.fields["username"].widget.attrs["autocomplete"] = "username"
        self.fields["password1"].help_text = _("At least 8 characters, and hard to guess.")
        self.fields["password2"].help_text = ""
        self.instance.is_guest = False


class SettingsForm(ProfileForm):
    class Meta(ProfileForm.Meta):
        fields = [
            *ProfileForm.Meta.fields,
            "language",
            "time_zone",
            "wants_sound",
            "wants_hints",
            "is_hidden",
        ]
        help_texts = {**ProfileForm.Meta.help_texts, "time_zone": _("Your streak counts days here.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["language"].widget.choices = [("", _("Follow the browser")), *settings.LANGUAGES]
        if self.instance.is_guest:
            for name in ("display_name", "email", "is_hidden"):
                self.fields.pop(name, None)


class PlayerForm(forms.Form):
    def __init__(self, *args: Any, player: Player, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player


class TokenForm(PlayerForm):
    name = forms.CharField(label=_("token name"), max_length=50, help_text=_("What it is for."))

    def clean_name(self) -> str:
        if self.player.tokens.count() >= MAX_TOKENS:
            message = _("You may have %(limit)d tokens at most. Revoke one first.")
            raise forms.ValidationError(message, params={"limit": MAX_TOKENS})
        return _visible(self.cleaned_data["name"])


class DeleteAccountForm(PlayerForm):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.player.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


def _visible(text: str) -> str:
    if name := clean_line(text):
        return name
    raise forms.ValidationError(_("Enter a name that can be seen."), code="invisible")
