from django.urls import path

from glee_site.studies.tables.views import still_waiting
from glee_site.studies.tables.wizard import wizard

urlpatterns = [
    path("waiting/<slug:token>/", still_waiting, name="study_waiting"),
    path("wizard/<int:pk>/", wizard, name="study_wizard"),
]
