"""The day's limits. The calls are the ledger: each is entered at its worst before it is made."""

from dataclasses import dataclass
from decimal import ROUND_UP, Decimal

from django.db.models import F, QuerySet, Sum
from django.utils import timezone

from agents.llm.provider import listed_price
from agents.models import Budget, ModelCall, ModelPrice, PoolAgent
from agents.models.pool import Hold

_MILLION = 10**6
_GRAIN = Decimal("1e-8")
_SHORT_PROMPT = 1000

Party = tuple[str, int | None]
_SITE: Party = ("site", None)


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

    def __add__(self, other: "Use") -> "Use":
        return Use(self.dollars + other.dollars, self.tokens + other.tokens)


_NOTHING = Use(Decimal(0), 0)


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


@dataclass(frozen=True)
class Ledger:
    """Today's use, read once, and the limits on it."""

    budget: Budget
    by_party: dict[Party, Use]

    @classmethod
    def today(cls) -> "Ledger":
        parties = ("agent", "agent__user", "charged_to", "charged_to__user")
        tokens = F("prompt_tokens") + F("completion_tokens")
        rows = todays_calls().values_list(*parties).annotate(Sum("cost"), tokens=Sum(tokens))
        by_party: dict[Party, Use] = {}
        for agent, owner, payer, account, cost, count in rows:
            # A set, so that an owner who spars with their own agent is charged once.
            charged = {_SITE, ("agent", agent)}
            if payer:
                charged |= {_payer(payer, account), ("account", owner)}
            for party in charged:
                by_party[party] = by_party.get(party, _NOTHING) + Use(cost or Decimal(0), count)
        return cls(Budget.current(), by_party)

    def of_agent(self, agent: PoolAgent) -> Use:
        return self.by_party.get(("agent", agent.pk), _NOTHING)

    def of_account(self, user_id: int | None) -> Use:
        return self.by_party.get(("account", user_id), _NOTHING)

    @property
    def account_limit(self) -> Use:
        percent = self.budget.player_percent
        return Use(self.budget.dollars * percent / 100, self.budget.tokens * percent // 100)

    def limit_passed(self, more: Use, agent: PoolAgent | None, *, for_owner: bool) -> Hold | None:
        if not _fits(
            self.by_party.get(_SITE, _NOTHING) + more, self.budget.dollars, self.budget.tokens
        ):
            return Hold.DAY_BUDGET
        if agent is None:
            return None
        if not _fits(self.of_agent(agent) + more, agent.daily_dollars, agent.daily_tokens):
            return Hold.AGENT_BUDGET
        if for_owner and agent.user_id and not self.has_room(("account", agent.user_id), more):
            return Hold.OWNER_BUDGET
        return None

    def has_room(self, payer: Party, more: Use) -> bool:
        limit = self.account_limit
        return _fits(self.by_party.get(payer, _NOTHING) + more, limit.dollars, limit.tokens)


def reserve(call: ModelCall) -> BudgetSpent | None:
    """Save a call that holds its worst case, unless that would pass a limit.

    The caller holds the lock "budget", and raises the refusal once its transaction has ended.
    """
    ledger, payer = Ledger.today(), call.charged_to
    worst = Use(call.cost or Decimal(0), call.prompt_tokens + call.completion_tokens)
    agents = PoolAgent.objects.filter(pk=call.agent_id or 0)
    hold = ledger.limit_passed(worst, agents.first(), for_owner=payer is not None)
    if not hold and payer and not ledger.has_room(_payer(payer.pk, payer.user_id), worst):
        return BudgetSpent("this player's part of today's model budget is spent")
    agents.update(
        last_asked={"day": _today(), "dollars": str(worst.dollars), "tokens": worst.tokens}
    )
    if hold:
        return BudgetSpent(hold.label)
    call.save()
    return None


def next_call(agent: PoolAgent) -> Use:
    """The room that the agent needs: as much as for its latest call, or else for a short one."""
    asked = agent.last_asked
    if asked.get("day") == _today():
        return Use(Decimal(asked["dollars"]), asked["tokens"])
    return Use(Decimal(0), agent.max_tokens + _SHORT_PROMPT + len(agent.version["prompt"]))


def _today() -> str:
    return timezone.now().date().isoformat()


def _payer(player_id: int, user_id: int | None) -> Party:
    return ("account", user_id) if user_id else ("player", player_id)


def _fits(use: Use, dollars: Decimal | None, tokens: int | None) -> bool:
    # No dollars at all stops even a model with no price.
    has_dollars = dollars is None or (dollars > 0 and use.dollars <= dollars)
    return has_dollars and (tokens is None or use.tokens <= tokens)
