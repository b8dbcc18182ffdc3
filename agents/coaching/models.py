from django.db import models
from django.utils import timezone

from games.models import Seat


class Use(models.Model):
    """One use of an aid by one seat. No other seat ever sees it."""

    class Status(models.TextChoices):
        WAITING = "waiting", "waiting for the model"
        DONE = "done"
        FAILED = "failed"

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="uses")
    aid = models.CharField(max_length=20)
    """One of ``games.models.Aid``, or "wording" or "retry", which come with the debrief."""
    entry_count = models.PositiveIntegerField()
    """How long the match's log was."""
    words = models.TextField(blank=True)
    """What the player wrote."""
    answer = models.TextField(blank=True)
    """What a model wrote for them, or why it failed."""
    details = models.JSONField(default=dict)
    """Numbers and choices, never anybody's words."""
    status = models.CharField(max_length=10, choices=Status, default=Status.DONE)
    leased_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["created_at"], condition=models.Q(status="waiting"), name="use_waiting"
            )
        ]

    def __str__(self) -> str:
        return f"{self.aid} for seat {self.seat_id}"
