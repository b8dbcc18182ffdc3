from django.apps import AppConfig


class CoachingConfig(AppConfig):
    name = "agents.coaching"

    def ready(self) -> None:
        from agents.coaching.suggesting import drafting  # noqa: F401
        from agents.coaching.talk import personal_data, prompts, wording  # noqa: F401
