from django.apps import AppConfig


class MediationConfig(AppConfig):
    name = "agents.mediation"
