from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import UserCreationForm
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from convdash.players.models import Player


class ProfileForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = ["display_name", "email"]
        help_texts = {
            "display_name": _("What the characters call you. Japanese is fine."),
            "email": _("Optional. Used only to reset your password."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["display_name"].required = True
        if not settings.MAIL_CONFIGURED:
            del self.fields["email"]

    def clean_display_name(self) -> str:
        if name := clean_line(self.cleaned_data["display_name"]):
            return name
        raise forms.ValidationError(_("Enter a name that can be seen."), code="invisible")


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
