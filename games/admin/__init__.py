from games.admin import scenarios, seasons

__all__ = ["scenarios", "seasons"]
