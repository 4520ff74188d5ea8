from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from convdash.llm.endpoint import configured_endpoint
from eavesdrop.bridge import channels
from eavesdrop.models import DiscordChannel, Listener
from eavesdrop.models.listeners import LONGEST_INTERVAL_MINUTES

_SETTINGS = ["name", "is_on", "interval_minutes"]
_LISTENER_FIELDS = forms.fields_for_model(Listener, _SETTINGS)


class DiscordChannelForm(forms.ModelForm[DiscordChannel]):
    name = _LISTENER_FIELDS["name"]
    is_on = _LISTENER_FIELDS["is_on"]
    interval_minutes = forms.IntegerField(
        label=_LISTENER_FIELDS["interval_minutes"].label, min_value=0, max_value=LONGEST_INTERVAL_MINUTES
    )
    uses_llm = forms.BooleanField(
        label=_("Send this channel's messages to the LLM"),
        required=False,
        help_text=_("The channel is told first. The calls count against your own daily tokens."),
    )

    class Meta:
        model = DiscordChannel
        fields = ["id", "language"]
        # A browser would round an id of 19 digits in a number field.
        widgets = {"id": forms.TextInput({"inputmode": "numeric", "size": 24})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        listener = self.instance.listener if self.instance.pk else Listener()
        self.initial.update({name: getattr(listener, name) for name in _SETTINGS})
        self.initial["uses_llm"] = listener.sponsor_id is not None

    def clean_uses_llm(self) -> bool:
        uses_llm: bool = self.cleaned_data["uses_llm"]
        if uses_llm and not self.initial["uses_llm"] and not configured_endpoint(settings.LLM_LISTENER_MODEL):
            raise forms.ValidationError(_("This site has no LLM. Set OPENAI_API_KEY or OPENAI_BASE_URL."))
        return uses_llm


@admin.register(DiscordChannel)
class DiscordChannelAdmin(admin.ModelAdmin[DiscordChannel]):
    form = DiscordChannelForm
    list_display = ["__str__", "listener", "is_heard", "announced_at", "trouble"]
    list_select_related = ["listener"]
    fields = ["id", *_SETTINGS, "uses_llm", "language"]

    def get_fields(self, request: HttpRequest, obj: DiscordChannel | None = None) -> list[Any]:
        if obj and not self.has_change_permission(request, obj):
            return ["id", "listener", "language", "title", "announced_at", "trouble"]
        return [*self.fields, "title", "announced_at", "trouble"] if obj else self.fields

    def get_readonly_fields(self, request: HttpRequest, obj: DiscordChannel | None = None) -> list[str]:
        return ["id", "listener", "title", "announced_at", "trouble"] if obj else []

    @admin.display(description=_("listening"), boolean=True)
    def is_heard(self, channel: DiscordChannel) -> bool:
        return channel.is_heard and not channel.trouble

    def save_model(self, request: HttpRequest, obj: DiscordChannel, form: Any, change: bool) -> None:
        sponsor_id = (change and obj.listener.sponsor_id) or request.user.pk
        channels.configure(
            obj,
            **{name: form.cleaned_data[name] for name in _SETTINGS},
            sponsor_id=sponsor_id if form.cleaned_data["uses_llm"] else None,
            now=timezone.now(),
        )

    def delete_model(self, request: HttpRequest, obj: DiscordChannel) -> None:
        channels.remove(DiscordChannel.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[DiscordChannel]) -> None:
        channels.remove(queryset)
