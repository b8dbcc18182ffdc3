from django.urls import path

from games.web.views import invitations, lobby, queue, replays, room

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("play/<slug:game>/", lobby.play, name="play"),
    path("play/<slug:game>/setup/", lobby.setup, name="setup"),
    path("queue/<slug:game>/", queue.queue, name="queue"),
    path("queue/<slug:game>/leave/", queue.leave, name="leave_queue"),
    path("join/<slug:token>/", invitations.invitation, name="invitation"),
    path("match/<uuid:uid>/", room.room, name="room"),
    path("match/<uuid:uid>/news/", room.news, name="room_news"),
    path("match/<uuid:uid>/act/", room.act, name="room_act"),
    path("match/<uuid:uid>/again/", lobby.play_again, name="play_again"),
    path("match/<uuid:uid>/share/", replays.share, name="share"),
    path("replay/<slug:token>/", replays.shared_replay, name="shared_replay"),
    path("history/", replays.history, name="history"),
]
