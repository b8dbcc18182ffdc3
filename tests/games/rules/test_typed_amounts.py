from contextlib import suppress
from decimal import Decimal as D
from random import Random

import pytest

from games.rules.errors import IllegalMove
from games.rules.money import MAX_AMOUNT, dollars
from games.rules.typed_amounts import read_amount

READABLE = {
    "1000": ("1,000", "$1,000.00", "1 000", "1'000", "1k", " 1000. ", "１０００", "1\u202f000"),
    "50": ("$50", "$ 50", "50$", "50 dollars", "USD 50", "+50", "25%", "٥٠"),
    "12.5": ("12.5", "12.50", "$12.5"),
    "0.125": ("0.125", ".125"),
    "1234.5": ("1,234.5", "1.234,50", "1 234,5"),
    "1500000": ("1,500,000", "1.500.000", "15,00,000", "1.5m", "1.5 million"),
    "0": ("0", "-0", "0.00"),
}
REFUSED = {
    "Did you mean": ("1.000", "12,5", "1,00", "0,125", "1,0000"),
    "not an amount": ("abc", "NaN", "inf", "1e3", "1..2", "50/50", "5 5", "$", "1,2,3", "5²"),
    "negative": ("-5", "−5", "$-5", "-$5"),
    "at most": ("1000000000000001",),
    "too long": ("9" * 10_000,),
    "Enter an amount": ("", "  ", "60%"),
}


@pytest.mark.parametrize(("amount", "spellings"), READABLE.items())
def test_amounts_are_read_as_people_type_them(amount, spellings):
    for text in spellings:
        assert read_amount(text, "share", whole=D(200)) == D(amount), text


@pytest.mark.parametrize(("reason", "spellings"), REFUSED.items())
def test_anything_else_is_refused_with_its_reason(reason, spellings):
    for text in spellings:
        with pytest.raises(IllegalMove, match=reason) as refusal:
            read_amount(text, "share")
        assert refusal.value.field == "share"


@pytest.mark.parametrize("text", ["1.000", "12,5", "1.234", "1,2345", "12,345678", "0,125"])
def test_both_readings_that_are_offered_can_be_typed(text):
    with pytest.raises(IllegalMove) as refusal:
        read_amount(text, "share")
    readings = refusal.value.reason.removeprefix("Did you mean ").split("?")[0].split(" or ")
    assert len({read_amount(reading, "share") for reading in readings}) == 2


@pytest.mark.parametrize("amount", ["0.001", "0.01", "12.5", "1000", "1234567.89", "1e15"])
def test_what_the_site_writes_can_be_typed_back(amount):
    assert read_amount(dollars(D(amount)), "share") == D(amount)


def test_random_typing_is_refused_or_in_range():
    keys = Random(1)
    for _ in range(20_000):
        text = "".join(keys.choices("0011259.,' $-%km", k=keys.randint(1, 9)))
        with suppress(IllegalMove):
            assert 0 <= read_amount(text, "share", whole=D(100)) <= MAX_AMOUNT
