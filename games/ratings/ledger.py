"""Numbering finished matches, and rating them in that order."""

from django.db import transaction
from django.db.models import Max

from games.models import Lock, Match


def catch_up() -> None:
    """Safe to call at any time, from anywhere; one indexed query when there is nothing to do."""
    while Match.objects.unnumbered().exists():
        with transaction.atomic():
            Lock.hold("ratings")
            last = Match.objects.aggregate(last=Max("finish_number"))["last"] or 0
            for number, match in enumerate(Match.objects.unnumbered()[:50], last + 1):
                Match.objects.filter(pk=match.pk).update(finish_number=number)
