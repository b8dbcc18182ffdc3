from django.apps import AppConfig


class RecordsConfig(AppConfig):
    name = "glee_site.records"

    def ready(self) -> None:
        from glee_site.records.exporting import erasing, tasks  # noqa: F401
