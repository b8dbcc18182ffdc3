from django.apps import AppConfig


class CodingConfig(AppConfig):
    name = "agents.coding"
    verbose_name = "Transcript coding"

    def ready(self) -> None:
        from agents.coding import erasing, tasks  # noqa: F401
