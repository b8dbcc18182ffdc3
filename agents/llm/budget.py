"""The day's limits. The calls are the ledger: each is entered at its worst before it is made."""

from dataclasses import dataclass
from decimal import ROUND_UP, Decimal

from django.db import transaction
from django.db.models import F, QuerySet, Sum
from django.utils import timezone

from agents.llm.provider import listed_price
from agents.models import Budget, ModelCall, ModelPrice
from games.models import Lock

_MILLION = 10**6
_GRAIN = Decimal("1e-8")


class BudgetSpent(Exception):
    """Its text is fit for players."""


@dataclass(frozen=True)
class Price:
    """Dollars for one token."""

    prompt: Decimal
    completion: Decimal

    def of(self, call: ModelCall) -> Decimal:
        cost = call.prompt_tokens * self.prompt + call.completion_tokens * self.completion
        return cost.quantize(_GRAIN, ROUND_UP)


@dataclass(frozen=True)
class Use:
    dollars: Decimal
    tokens: int


def price_of(model: str) -> Price | None:
    if entered := ModelPrice.objects.filter(model=model).first():
        return Price(entered.prompt_price / _MILLION, entered.completion_price / _MILLION)
    listed = listed_price(model)
    return Price(*listed) if listed else None


def todays_calls() -> QuerySet[ModelCall]:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    return ModelCall.objects.filter(created_at__gte=midnight)


def use_of(calls: QuerySet[ModelCall]) -> Use:
    tokens = F("prompt_tokens") + F("completion_tokens")
    sums = calls.aggregate(dollars=Sum("cost"), tokens=Sum(tokens))
    return Use(sums["dollars"] or Decimal(0), sums["tokens"] or 0)


@transaction.atomic
def reserve(call: ModelCall) -> None:
    """Save a call that holds its worst case, or raise BudgetSpent if that would pass a limit."""
    Lock.hold("budget")
    budget, today = Budget.current(), todays_calls()
    if not _fits(call, use_of(today), budget, Decimal(1)):
        raise BudgetSpent("the site's model budget for today is spent")
    if player := call.charged_to:
        theirs = (
            today.filter(charged_to__user=player.user_id)
            if player.user_id
            else today.filter(charged_to=player)
        )
        if not _fits(call, use_of(theirs), budget, Decimal(budget.player_percent) / 100):
            raise BudgetSpent("this player's part of today's model budget is spent")
    call.save()


def _fits(call: ModelCall, used: Use, budget: Budget, part: Decimal) -> bool:
    tokens = used.tokens + call.prompt_tokens + call.completion_tokens
    dollars = used.dollars + (call.cost or 0)
    return (
        budget.dollars > 0 and tokens <= budget.tokens * part and dollars <= budget.dollars * part
    )
