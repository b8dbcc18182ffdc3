"""Forms in which a scenario of scored issues is written, with no file."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeVar

from django import forms

from games.documents import validated
from games.rules.errors import Refusal
from games.rules.scored.scenario import MAX_ISSUES, Issue, Scenario
from games.rules.typed_amounts import read_signed

F = TypeVar("F", bound=forms.Form)

_TYPED = ("name", "brief", "batna", "about", "rows", "step")
_CELLS = re.compile(r"[|\t]")


def _text(rows: int, **options: Any) -> forms.CharField:
    return forms.CharField(widget=forms.Textarea({"rows": rows}), **options)


def _number(text: str) -> Decimal:
    try:
        return read_signed(text)
    except Refusal as refusal:
        raise forms.ValidationError(f"“{text[:40]}”: {refusal.reason}") from None


class StoryForm(forms.Form):
    title = forms.CharField(max_length=80)
    story = _text(4, required=False, help_text="Everyone reads this.")


class PartyForm(forms.Form):
    name = forms.CharField(max_length=80, help_text="A role, such as Tenant.")
    brief = _text(3, required=False, help_text="Only this party reads this.")
    batna = forms.CharField(
        label="Points without a deal",
        help_text="Its BATNA. Among three or more parties, also the least that it agrees to.",
    )
    leader = forms.BooleanField(required=False, help_text="Opens, and puts the final deal.")
    veto = forms.BooleanField(required=False, help_text="No deal passes without it.")

    def clean_batna(self) -> Decimal:
        return _number(self.cleaned_data["batna"])


class IssueForm(forms.Form):
    name = forms.CharField(max_length=80)
    about = forms.CharField(required=False, help_text="A line that explains it, if one is needed.")
    kind = forms.ChoiceField(
        initial="options",
        choices=[("options", "One of several options"), ("price", "A price"), ("items", "Items")],
    )
    rows = _text(4, label="Points", help_text="One row a line: see the examples above.")
    step = forms.CharField(required=False, label="Price step", help_text="For a price only.")

    def issue(self, parties: Sequence[str]) -> dict[str, Any]:
        data = self.cleaned_data
        rows = [
            [cell.strip() for cell in _CELLS.split(line.strip(" |\t"))]
            for line in data["rows"].splitlines()
            if line.strip(" |\t")
        ]
        for number, row in enumerate(rows, 1):
            if len(row) != len(parties) + 1:
                shape = " | ".join(["name", *(f"points for {party}" for party in parties)])
                raise forms.ValidationError(f"Row {number} must read: {shape}")
        points = {
            party: [_number(row[column]) for row in rows] for column, party in enumerate(parties, 1)
        }
        issue = {key: data[key] for key in ("name", "about", "kind")} | {"points": points}
        if data["kind"] == "options":
            return issue | {"options": [row[0] for row in rows]}
        if data["kind"] == "items":
            if len(rows) != 1:
                raise forms.ValidationError("Items have one row: how many, then points for each.")
            return issue | {"count": rows[0][0]}
        if len(rows) != 2 or not data["step"]:
            raise forms.ValidationError("A price has a step and two rows: lowest, then highest.")
        low, high = (_number(row[0]) for row in rows)
        return issue | {"low": low, "high": high, "step": _number(data["step"])}


def _rows(issue: Issue, parties: Sequence[str]) -> str:
    heads = {"options": issue.options, "price": (issue.low, issue.high), "items": (issue.count,)}
    return "\n".join(
        " | ".join(map(_shown, [head, *(issue.points[party][row] for party in parties)]))
        for row, head in enumerate(heads[issue.kind])
    )


def _shown(value: object) -> str:
    if not isinstance(value, Decimal):
        return "" if value is None else str(value)
    # Three decimals would be asked about, since they can also mark thousands.
    return re.sub(r"(\.\d{3})$", r"\g<1>0", format(value, "f"))


class Editor:
    """A story, its parties and its issues. A party or issue left blank is left out."""

    def __init__(
        self, model: type[Scenario], most_parties: int, start: Scenario | None, data: Any = None
    ) -> None:
        self.model = model
        parties, issues = (start.parties, start.issues) if start else ((), ())
        names = [party.name for party in parties]
        self.story = StoryForm(data, initial=dict(start) if start else {})
        written = [{**dict(party), "batna": _shown(party.batna)} for party in parties]
        self.parties = _sheets(PartyForm, "party", most_parties, written, data)
        written = [{**dict(i), "rows": _rows(i, names), "step": _shown(i.step)} for i in issues]
        self.issues = _sheets(IssueForm, "issue", MAX_ISSUES, written, data)
        if most_parties == 2:
            for form in self.parties:
                del form.fields["leader"], form.fields["veto"]

    def scenario(self) -> Scenario | None:
        """None if the forms have errors, which they then show."""
        parties = [form for form in self.parties if form.is_bound]
        issues = [form for form in self.issues if form.is_bound]
        if not all(form.is_valid() for form in (self.story, *parties, *issues)):
            return None
        names, written = [form.cleaned_data["name"] for form in parties], []
        for form in issues:
            try:
                written.append(form.issue(names))
            except forms.ValidationError as error:
                form.add_error("rows", error)
        if len(written) < len(issues):
            return None
        tree = {"parties": [form.cleaned_data for form in parties], "issues": written}
        try:
            return validated({**self.story.cleaned_data, **tree}, self.model)
        except Refusal as refusal:
            self.story.add_error(None, refusal.reason)
            return None


def _sheets(form: type[F], kind: str, most: int, written: list[Any], data: Any) -> list[F]:
    sheets = []
    for number in range(most):
        prefix = f"{kind}{number + 1}"
        typed = (data.get(f"{prefix}-{name}", "") for name in _TYPED) if data else ()
        initial = written[number] if number < len(written) and not data else None
        is_filled = any(text.strip() for text in typed)
        sheets.append(
            form(
                data if is_filled else None,
                prefix=prefix,
                initial=initial,
                use_required_attribute=False,
            )
        )
    return sheets
