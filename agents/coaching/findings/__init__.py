"""What a match can teach one seat, computed from its log."""

from agents.coaching.findings.review import findings_of

__all__ = ["findings_of"]
