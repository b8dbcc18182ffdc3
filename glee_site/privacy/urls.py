from django.urls import path

from glee_site.privacy import views

urlpatterns = [
    path("", views.account_data, name="account_data"),
    path("study/<slug:token>/", views.participant_data, name="participant_data"),
    path("class/<slug:token>/", views.student_data, name="student_data"),
    path("participants/<int:pk>/erase/", views.erase_participant, name="erase_participant"),
    path("students/<int:pk>/erase/", views.erase_student, name="erase_student"),
]
