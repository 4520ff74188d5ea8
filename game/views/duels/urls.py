from django.urls import path

from game.views.duels import lobby, races, safety, table

urlpatterns = [
    path("", lobby.show, name="duels"),
    path("queue/", lobby.wait, name="duel_queue"),
    path("queue/poll/", lobby.poll, name="duel_poll"),
    path("queue/leave/", lobby.stop_waiting, name="duel_stop_waiting"),
    path("invitations/", lobby.invite, name="duel_invite"),
    path("invitations/<slug:token>/", lobby.invitation, name="duel_invitation"),
    path("races/", races.start, name="race"),
    path("races/<uuid:run_id>/", races.laps, name="race_laps"),
    path("blocks/<int:block_id>/lift/", safety.unblock, name="duel_unblock"),
    path("<uuid:duel_id>/", table.show, name="duel"),
    path("<uuid:duel_id>/leave/", table.leave, name="duel_leave"),
    path("<uuid:duel_id>/rematch/", table.rematch, name="duel_rematch"),
    path("<uuid:duel_id>/peers/", table.peers, name="duel_peers"),
    path("<uuid:duel_id>/block/", safety.block, name="duel_block"),
    path("<uuid:duel_id>/report/", safety.report, name="duel_report"),
]
