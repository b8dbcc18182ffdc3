from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import pushes  # noqa: F401
        from games.actions import queue  # noqa: F401
        from games.ratings import seasons  # noqa: F401
