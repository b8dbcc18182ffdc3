from django.apps import AppConfig


class AgentsConfig(AppConfig):
    name = "agents"

    def ready(self) -> None:
        from agents import nudges, rating_tasks, yardstick  # noqa: F401
        from agents.llm import recovery  # noqa: F401
