from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import Match, Player
from games.models.waiting import new_token
from glee_site.hosting.sharing import Owned, OwnedSet
from glee_site.hosting.terms import Terms


class Classroom(Owned):
    objects = OwnedSet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = "class", "classes"

    def matches(self) -> models.QuerySet[Match]:
        return Match.objects.filter(pairing__round__classroom=self)


class Student(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="students")
    player = models.OneToOneField(Player, models.PROTECT, related_name="student")
    """Theirs in this class alone. It holds their name."""
    token = models.CharField(max_length=32, unique=True, default=new_token)
    """The secret in their own link."""
    email = models.CharField(max_length=254, blank=True)
    number = models.CharField("student number", max_length=60, blank=True)
    erased_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.player.name

    def get_absolute_url(self) -> str:
        return reverse("student", args=[self.token])


class Round(Terms):
    """One exercise, which the whole class plays at once."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["classroom", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Pairing(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings")
    match = models.OneToOneField(Match, models.PROTECT, related_name="pairing")
    table = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["table"]

    def __str__(self) -> str:
        return f"Table {self.table}"
