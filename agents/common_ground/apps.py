from django.apps import AppConfig


class CommonGroundConfig(AppConfig):
    name = "agents.common_ground"
