from django.urls import path

from glee_site.moderation.views import report_message

urlpatterns = [path("", report_message, name="report_message")]
