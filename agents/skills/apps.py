from django.apps import AppConfig


class SkillsConfig(AppConfig):
    name = "agents.skills"
