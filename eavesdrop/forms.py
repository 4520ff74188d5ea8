from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from convdash.japanese.cleaning import clean_line
from convdash.llm.endpoint import configured_endpoint
from convdash.players.models import Player
from eavesdrop.models import Listener, Room
from eavesdrop.services.members import is_name_taken
from eavesdrop.services.rooms import SETTINGS

NAME_LENGTH = 20


class LineField(forms.CharField):
    """One line, of which something can be seen."""

    def to_python(self, value: Any) -> str:
        return clean_line(super().to_python(value) or "")


class JoinForm(forms.Form):
    member_name = LineField(
        label=_("Your name in the room"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    def __init__(self, *args: Any, player: Player | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["member_name"].initial = player.display_name if player else ""


class OpenForm(JoinForm):
    name = LineField(label=_("room name"), max_length=50)
    topic = LineField(
        label=_("topic prompt"),
        max_length=200,
        required=False,
        help_text=_("Something to start from. Leave it empty, and one is drawn for you."),
    )
    is_public = forms.BooleanField(label=_("listed for anyone to join"), required=False)

    field_order = ["name", "topic", "member_name", "is_public"]

    def __init__(self, *args: Any, player: Player | None, **kwargs: Any) -> None:
        super().__init__(*args, player=player, **kwargs)
        if player is None or player.is_guest:
            del self.fields["is_public"]


class RoomForm(forms.ModelForm[Room]):
    class Meta:
        model = Room
        fields = SETTINGS
        field_classes = {"name": LineField, "topic": LineField}
        help_texts = {"retention_days": _("Older messages are deleted, and cannot be brought back.")}

    def __init__(self, *args: Any, owner: Player, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["retention_days"].widget.attrs["min"] = 1
        if owner.is_guest:
            del self.fields["is_public"], self.fields["admits_guests"]


class ListenerForm(forms.ModelForm[Listener]):
    prefix = "listener"

    uses_llm = forms.BooleanField(label=_("let the listener use the LLM"), required=False)

    class Meta:
        model = Listener
        fields = ["is_on", "name", "interval_minutes"]
        field_classes = {"name": LineField}
        help_texts = {
            "name": _("It answers whoever calls it by this name."),
            "interval_minutes": _("Once it has spoken, it stays quiet this long unless it is called."),
        }

    def __init__(self, *args: Any, owner: Player, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.owner = owner
        # Guests cost nothing to make, so each would be a fresh day's worth of tokens.
        self.endpoint = None if owner.is_guest else configured_endpoint(settings.LLM_LISTENER_MODEL)
        self.fields["uses_llm"].initial = self.instance.sponsor_id is not None
        if self.endpoint is None:
            del self.fields["uses_llm"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if is_name_taken(name, self.instance.room.members.all()):
            raise forms.ValidationError(_("That name is taken in this room. Choose another."))
        return name

    def clean(self) -> None:
        super().clean()
        self.instance.sponsor = self.owner if self.cleaned_data.get("uses_llm") else None
