from django.apps import AppConfig


class SkillsConfig(AppConfig):
    name = "agents.skills"

    def ready(self) -> None:
        from agents.skills import ownership  # noqa: F401
