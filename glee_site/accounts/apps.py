from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "glee_site.accounts"
