from django.urls import path

from eavesdrop.views import lobby, owning, replays, rooms, timeline

app_name = "eavesdrop"
urlpatterns = [
    path("", lobby.rooms, name="rooms"),
    path("new/", lobby.new, name="new"),
    path("replay/", replays.replay, name="replay"),
    path("sample/", replays.sample, name="sample"),
    path("sample/<slug:slug>/", replays.sample, name="sample"),
    path("join/<slug:token>/", rooms.invitation, name="invitation"),
    path("<uuid:room_id>/", rooms.show, name="room"),
    path("<uuid:room_id>/leave/", rooms.leave, name="leave"),
    path("<uuid:room_id>/timeline/", timeline.show, name="timeline"),
    path("<uuid:room_id>/settings/", owning.configure, name="settings"),
    path("<uuid:room_id>/invitation/", owning.renew_invitation, name="renew_invitation"),
    path("<uuid:room_id>/members/<int:member_id>/unban/", owning.unban, name="unban"),
    path("<uuid:room_id>/delete/", owning.close, name="close"),
]
