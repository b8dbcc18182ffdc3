from django.urls import path

from agents.coaching.talk import views

urlpatterns = [
    path("talk/<slug:aid>/", views.side_talk, name="side_talk"),
    path("wording/", views.wording_comments, name="wording"),
]
