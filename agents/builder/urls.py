from django.urls import path

from agents.builder import keeping, prompting, reviewing
from agents.coaching.debrief.views import agent_debrief

urlpatterns = [
    path("", keeping.agents, name="agents"),
    path("prompt/", prompting.enter, name="prompt_entry"),
    path("prompt/<int:pk>/", prompting.workbench, name="prompt_agent"),
    path("prompt/<int:pk>/spar/", prompting.spar, name="prompt_agent_spar"),
    path("prompt/<int:pk>/switch/", prompting.switch, name="prompt_agent_switch"),
    path("<int:pk>/", reviewing.overview, name="agent"),
    path("<int:pk>/key/", keeping.reset_key, name="agent_key"),
    path("<int:pk>/switch/", keeping.switch, name="agent_switch"),
    path("<int:pk>/games/", reviewing.games, name="agent_games"),
    path("<int:pk>/games/<uuid:uid>/<slug:role>/", reviewing.replay, name="agent_replay"),
    path("<int:pk>/games/<uuid:uid>/<slug:role>/review/", agent_debrief, name="agent_debrief"),
    path("<int:pk>/illegal-moves/", reviewing.illegal_moves, name="agent_illegal_moves"),
    path("<int:pk>/time-outs/", reviewing.time_outs, name="agent_time_outs"),
]
