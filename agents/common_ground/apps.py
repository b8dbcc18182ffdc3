from django.apps import AppConfig


class CommonGroundConfig(AppConfig):
    name = "agents.common_ground"

    def ready(self) -> None:
        from agents.common_ground import personal_data  # noqa: F401
