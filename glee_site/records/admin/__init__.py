"""The match admin, which reads and exports, and changes nothing."""

from glee_site.records.admin.matches import MatchAdmin

__all__ = ["MatchAdmin"]
