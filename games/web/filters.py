"""Filters that every template has."""

from decimal import Decimal

from django import template

from games.rules import money

register = template.Library()

register.filter("dollars", money.dollars)
register.filter("percent", money.percent)


@register.filter
def plain(amount: Decimal | int) -> str:
    """An amount for a field or a script: no grouping, no exponent."""
    return format(money.settle(Decimal(amount)), "f")
