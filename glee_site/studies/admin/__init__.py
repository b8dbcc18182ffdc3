from glee_site.studies.admin import studies

__all__ = ["studies"]
