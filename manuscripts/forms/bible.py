"""A form for each kind of entry in the story bible."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from manuscripts.bible.entries import Status
from manuscripts.forms.fields import (
    EpisodeField,
    LevelField,
    LineField,
    OpenChoiceField,
    PairsField,
    RangeField,
    TextField,
    WordsField,
)
from manuscripts.forms.sheets import SheetForm
from manuscripts.vault.editing import Place, Sheet

STATUSES = {
    Status.REGISTERED.value: pgettext_lazy("foreshadowing", "registered"),
    Status.PLANTED.value: pgettext_lazy("foreshadowing", "planted"),
    Status.REINFORCED.value: pgettext_lazy("foreshadowing", "reinforced"),
    Status.REVEALED.value: pgettext_lazy("foreshadowing", "revealed"),
    Status.ABANDONED.value: pgettext_lazy("foreshadowing", "abandoned"),
}
STATES = {"": "—", "dead": _("dead"), "absent": _("absent"), "destroyed": _("destroyed")}
_FACTS = _("One a line, such as 瞳: 青")


class EntityForm(SheetForm):
    name = LineField(label=_("name"), required=True, max_length=100)
    aliases = WordsField(label=_("aliases"))
    facts = PairsField(label=_("facts"), help_text=_FACTS)
    body = TextField(
        label=_("notes"), required=False, help_text=_("A section headed ## 隠し設定 is a secret.")
    )


class CharacterForm(EntityForm):
    first_person = WordsField(label=_("what they call themselves"))
    relations = PairsField(label=_("relations"), help_text=_("蓮: 兄 says that 蓮 is their elder brother."))
    narrator = forms.BooleanField(label=_("the “I” of a first-person work"), required=False)
    field_order = ["name", "aliases", "first_person", "narrator", "facts", "relations"]


class PhaseForm(SheetForm):
    name = LineField(label=_("name"))
    episodes = RangeField(
        label=pgettext_lazy("phase", "episodes"), help_text=_("Such as 1-3, or 8- for 8 onwards.")
    )
    state = OpenChoiceField(label=_("state"), choices=STATES, required=False)
    cannot = WordsField(label=_("cannot use"))
    facts = PairsField(label=_("facts that differ"), help_text=_FACTS)


class RuleForm(SheetForm):
    text = LineField(label=_("rule"))
    never = WordsField(label=_("words that would break it"))

    def __init__(self, *args: Any, initial: Any = None, **kwargs: Any) -> None:
        self.is_bare = isinstance(initial, str)
        super().__init__(*args, initial={"text": initial} if self.is_bare else initial, **kwargs)

    def write(self, sheet: Sheet, at: Place = ()) -> None:
        if self.is_bare and self.has_changed():
            sheet.put(at, dict(self.written))
        super().write(sheet, at)


class GuardedForm(SheetForm):
    visibility = LevelField()
    forbidden_keywords = WordsField(
        label=_("forbidden keywords"), help_text=_("One a line. Any spelling is found.")
    )
    allowed_expressions = WordsField(label=_("allowed hints"))


class ThreadForm(GuardedForm):
    id = LineField(label="ID", required=True, max_length=100)
    title = LineField(label=_("name"), required=True)
    type = OpenChoiceField(
        label=_("kind"),
        required=False,
        choices={
            "": "—",
            "item_significance": _("an object's meaning"),
            "character_secret": _("a character's secret"),
            "plot_twist": _("a twist"),
            "world_reveal": _("a truth about the world"),
        },
    )
    status = forms.ChoiceField(label=_("state"), initial=Status.REGISTERED.value)
    keywords = WordsField(
        label=_("how it shows in the text"), help_text=_("One a line. Empty takes its name.")
    )
    payoff = LineField(label=_("payoff"), help_text=_("Kept secret until it is revealed."))
    planned_episode = EpisodeField(label=_("planned episode of the payoff"))
    field_order = ["title", "id", "type", "status", "keywords", "payoff", "planned_episode"]
    places = {
        "payoff": "payoff.content",
        "planned_episode": "payoff.planned_episode",
        "visibility": "ai_visibility.level",
        "forbidden_keywords": "ai_visibility.forbidden_keywords",
        "allowed_expressions": "ai_visibility.allowed_expressions",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        status, field = Status(self.initial.get("status", Status.REGISTERED)), self.fields["status"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(it.value, STATUSES[it]) for it in (status, *status.moves)]

    def place_of(self, name: str) -> list[str]:
        return ["fs_type"] if name == "type" and "fs_type" in (self.written or ()) else super().place_of(name)


class EventForm(SheetForm):
    episode = EpisodeField(label=_("episode"), required=True)
    type = OpenChoiceField(label=_("what happened"), choices={"": "—", **STATUSES})


class SecretForm(GuardedForm):
    id = LineField(label="ID", required=True, max_length=100)
    content = LineField(
        label=_("the secret"), help_text=_("In a sentence, so that a paraphrase can be found too.")
    )
    importance = forms.ChoiceField(
        label=_("importance"),
        initial="medium",
        choices={"critical": _("critical"), "high": _("high"), "medium": _("medium"), "low": _("low")},
    )
    reveal_episode = EpisodeField(
        label=_("episode of the reveal"), help_text=_("It is free to use from there on.")
    )
    field_order = ["content", "id", "reveal_episode", "importance"]


class KeeperForm(forms.Form):
    """Whose a new secret is, which decides its place in the file."""

    about = LineField(label=_("who or what it is about"), required=True, max_length=100)


class StyleForm(SheetForm):
    pov = forms.ChoiceField(
        label=_("viewpoint"),
        required=False,
        choices={
            "": _("as the work has it"),
            "first_person": _("first person"),
            "third_person": _("third person"),
            "third_person_limited": _("third person, limited"),
            "third_person_omniscient": _("third person, omniscient"),
        },
    )
    tense = forms.ChoiceField(
        label=_("tense"),
        required=False,
        choices={"": _("as the work has it"), "past": _("past"), "present": _("present")},
    )
    register = forms.ChoiceField(
        label=_("register of narration"),
        required=False,
        choices={
            "": _("as the work has it"),
            "plain": _("plain (だ・である)"),
            "polite": _("polite (です・ます)"),
        },
    )
    calendar = OpenChoiceField(
        label=_("calendar"), required=False, choices={"": _("the real one"), "fictional": _("fictional")}
    )
    avoid_expressions = WordsField(label=_("expressions to avoid"))
    body = TextField(label=_("notes"), required=False)


class PacingForm(SheetForm):
    profile = forms.ChoiceField(
        label=_("how soon a silent thread is flagged"),
        initial="medium",
        choices={
            "slow": _("slow: after 20 episodes"),
            "medium": _("medium: after 10 episodes"),
            "fast": _("fast: after 5 episodes"),
        },
    )


class FileForm(forms.Form):
    text = TextField(label=_("contents"), rows=18, required=False)
