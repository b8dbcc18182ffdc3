from django.urls import path

from agents.skills import views

urlpatterns = [path("", views.skills, name="skills")]
