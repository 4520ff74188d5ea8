import pytest
from django.contrib.auth.models import Permission

from eavesdrop.models import DiscordChannel, Evaluation, Listener
from tests.eavesdrop.bridge.loopback import CHANNEL
from tests.support.clock import START

LIST = "/admin/eavesdrop/discordchannel/"
PAGE = f"{LIST}{CHANNEL}/change/"
FORM = {"id": CHANNEL, "name": "みみ", "is_on": "on", "interval_minutes": 5, "language": "en"}


@pytest.fixture
def channel(staff_client):
    staff_client.post(f"{LIST}add/", FORM)
    return DiscordChannel.objects.get()


def test_the_form_begins_with_a_listener_s_defaults(staff_client):
    initial = staff_client.get(f"{LIST}add/").context["adminform"].form.initial
    assert (initial["name"], initial["interval_minutes"], initial["uses_llm"]) == ("ききみみ", 10, False)


def test_staff_opt_a_channel_in_without_the_llm(channel):
    listener = channel.listener
    assert (channel.pk, channel.language, channel.is_heard) == (CHANNEL, "en", False)
    assert (listener.name, listener.interval_minutes, listener.sponsor) == ("みみ", 5, None)


@pytest.mark.parametrize("change", [{"id": CHANNEL}, {"id": "雑談"}, {"id": 2**63}, {"interval_minutes": -1}])
def test_a_repeated_or_impossible_value_is_refused(staff_client, channel, change):
    response = staff_client.post(f"{LIST}add/", FORM | {"id": 1} | change)
    assert response.context["adminform"].form.errors.keys() == change.keys()


def test_the_llm_is_offered_only_where_the_site_has_one(staff_client, channel, settings, endpoint):
    assert "This site has no LLM" in staff_client.post(PAGE, FORM | {"uses_llm": "on"}).text
    settings.LLM_BASE_URL = endpoint.url
    staff_client.post(PAGE, FORM | {"uses_llm": "on"})
    assert Listener.objects.get().sponsor.username == "staff"


def test_a_channel_s_trouble_is_shown_with_its_remedy(staff_client, channel):
    DiscordChannel.objects.update(trouble="unseen", title="<b>雑談")
    for page in (staff_client.get(LIST).text, staff_client.get(PAGE).text):
        assert "invite the bot" in page
        assert "&lt;b&gt;雑談" in page


def test_staff_who_may_only_look_see_the_channel(owner, owner_client, channel):
    owner.is_staff = True
    owner.save()
    owner.user_permissions.add(Permission.objects.get(codename="view_discordchannel"))
    assert "みみ" in owner_client.get(PAGE).text


@pytest.mark.parametrize(
    ("address", "fields"),
    [(f"{LIST}{CHANNEL}/delete/", {}), (LIST, {"action": "delete_selected", "_selected_action": CHANNEL})],
)
def test_removing_a_channel_removes_all_that_its_listener_kept(staff_client, channel, address, fields):
    channel.messages.create(pk=1, member_id=11, author="あおい", text="やあ", at=START)
    channel.listener.evaluations.create(at=START, first_read=1, last_read=1, reason="too_few")
    staff_client.post(address, {"post": "yes", **fields})
    assert [model.objects.count() for model in (DiscordChannel, Listener, Evaluation)] == [0, 0, 0]
