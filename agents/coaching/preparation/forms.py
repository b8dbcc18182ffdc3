from decimal import Decimal
from typing import Any

from django import forms

from agents.coaching.preparation.scales import Scale
from games.rules.errors import IllegalMove
from games.rules.typed_amounts import read_amount, read_signed

_QUESTIONS = {
    "walk_away": ("Limit", "Your walk-away point: the worst {} that you would agree to."),
    "target": ("Target", "The {} that you hope to end on."),
    "opening": ("Opening", "The {} that you will ask for first."),
}


class TermField(forms.Field):
    widget = forms.TextInput(attrs={"inputmode": "decimal"})

    def __init__(self, scale: Scale, **options: Any) -> None:
        super().__init__(error_messages={"required": "Enter a number."}, **options)
        self.scale = scale

    def to_python(self, value: Any) -> Decimal | None:
        scale, text = self.scale, (value or "").strip()
        if not text:
            return None
        try:
            if scale.noun == "points":
                term = read_signed(text)
            else:
                term = read_amount(text, "", scale.high if scale.noun == "share" else None)
        except IllegalMove as fault:
            raise forms.ValidationError(fault.reason) from None
        if not scale.low <= term <= scale.high:
            ends = f"{scale.written(scale.low)} to {scale.written(scale.high)}"
            raise forms.ValidationError(f"It must be from {ends}.")
        return term


class SheetForm(forms.Form):
    def __init__(self, scale: Scale, data: Any = None, **options: Any) -> None:
        super().__init__(data, auto_id="plan_%s", **options)
        noun = "total of points" if scale.noun == "points" else scale.noun
        for part, (label, question) in _QUESTIONS.items():
            self.fields[part] = TermField(scale, label=label, help_text=question.format(noun))
