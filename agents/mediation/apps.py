from django.apps import AppConfig


class MediationConfig(AppConfig):
    name = "agents.mediation"

    def ready(self) -> None:
        from agents.mediation import tasks  # noqa: F401
