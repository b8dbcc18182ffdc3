from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "glee_site.classes"
    verbose_name = "Classes"
