from django.apps import AppConfig


class ReportCardsConfig(AppConfig):
    name = "agents.report_cards"
    label = "report_cards"

    def ready(self) -> None:
        from agents.report_cards import running  # noqa: F401
