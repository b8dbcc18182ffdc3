from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "agents.tournaments"
    label = "tournaments"

    def ready(self) -> None:
        from agents.tournaments import tasks  # noqa: F401
