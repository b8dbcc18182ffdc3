from django.urls import include, path

from agents.coaching.panel import panel
from agents.coaching.preparation.views import prepare
from agents.coaching.retrying.views import retry
from agents.coaching.suggesting.views import latest_suggestion, options, suggestion

urlpatterns = [
    path("help/", panel, name="help_panel"),
    path("help/plan/", prepare, name="prepare"),
    path("help/suggest/", suggestion, name="suggestion"),
    path("help/suggested/", latest_suggestion, name="latest_suggestion"),
    path("help/options/", options, name="options"),
    path("retry/", retry, name="retry"),
    path("", include("agents.coaching.debrief.urls")),
    path("", include("agents.coaching.talk.urls")),
]
