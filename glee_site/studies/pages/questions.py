"""A step's questions, as a form."""

from decimal import Decimal
from typing import Any

from django import forms

from glee_site.studies.models import Question, Step

MAX_TEXT_LENGTH = 4000
_MOST_SCALE_POINTS = 11
"""A longer scale does not fit a phone, and is typed as a number."""
_UNANSWERED = {"required": "Please answer this question."}


class QuestionsForm(forms.Form):
    def __init__(self, step: Step, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.questions = {field_name(question.pk): question for question in step.questions.all()}
        self.fields.update({name: _field(question) for name, question in self.questions.items()})

    def rows(self) -> list[tuple[Question, forms.BoundField]]:
        return [(question, self[name]) for name, question in self.questions.items()]

    def values(self) -> dict[Question, str]:
        return {question: _text(self.cleaned_data[n]) for n, question in self.questions.items()}


def field_name(question_id: int) -> str:
    """Not the question's own name, which might tell a participant what it measures."""
    return f"q{question_id}"


def _text(value: object) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    return "" if value is None else str(value)


class _Words(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


def _field(question: Question) -> forms.Field:
    common: dict[str, Any] = {"required": question.is_required, "error_messages": _UNANSWERED}
    low, high = question.low, question.high
    if question.kind == Question.Kind.TEXT:
        box = forms.Textarea({"rows": 1 if question.right_answers else 4})
        return _Words(max_length=MAX_TEXT_LENGTH, widget=box, **common)
    if question.kind == Question.Kind.NUMBER:
        box_for_numbers = forms.NumberInput({"step": "any"})
        common.update(min_value=low, max_value=high, help_text=_limits(question, low, high))
        return forms.DecimalField(max_digits=18, widget=box_for_numbers, **common)
    options = question.options
    if question.kind == Question.Kind.SCALE:
        low, high = 1 if low is None else low, 7 if high is None else high
        if high - low >= _MOST_SCALE_POINTS:
            limits = _limits(question, low, high)
            return forms.IntegerField(min_value=low, max_value=high, help_text=limits, **common)
        options = [str(point) for point in range(low, high + 1)]
    choices = [(option, option) for option in options]
    return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **common)


def _limits(question: Question, low: int | None, high: int | None) -> str:
    least = f"{low} ({question.low_label})" if question.low_label else low
    most = f"{high} ({question.high_label})" if question.high_label else high
    if low is None:
        return "" if high is None else f"At most {most}."
    return f"At least {least}." if high is None else f"From {least} to {most}."
