from django.apps import AppConfig


class StudiesConfig(AppConfig):
    name = "glee_site.studies"
    verbose_name = "Studies"

    def ready(self) -> None:
        from glee_site.studies.journey import dropouts  # noqa: F401
        from glee_site.studies.tables import listeners, mediation  # noqa: F401
