"""Rating finished matches in the background."""

from celery import shared_task
from django.core.cache import cache
from django.dispatch import receiver

from agents.queues import BATCH
from games.models import Match
from games.ratings.ledger import catch_up
from games.signals import match_changed, swept

_RENUDGE_SECONDS = 5


@shared_task
def rate_finished() -> None:
    catch_up()


@receiver(match_changed)
def _nudge_when_over(match: Match, **kwargs: object) -> None:
    if match.is_rated and not match.is_active:
        rate_finished.apply_async(queue=BATCH)


@receiver(swept)
def _nudge_forgotten(**kwargs: object) -> None:
    if Match.objects.unnumbered().exists() and cache.add("nudged:ratings", True, _RENUDGE_SECONDS):
        rate_finished.apply_async(queue=BATCH)
