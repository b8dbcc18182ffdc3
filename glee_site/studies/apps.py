from django.apps import AppConfig


class StudiesConfig(AppConfig):
    name = "glee_site.studies"
    verbose_name = "Studies"
