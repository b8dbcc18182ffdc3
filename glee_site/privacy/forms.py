from typing import Any

from django import forms

from glee_site.accounts.models import User


class ErasureForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )
    understood = forms.BooleanField(
        label="I understand that this cannot be undone",
        error_messages={"required": "Tick the box to go ahead."},
    )

    def __init__(self, *args: Any, user: User | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if not (user and user.has_usable_password()):
            del self.fields["password"]

    def clean_password(self) -> None:
        if not (self.user and self.user.check_password(self.cleaned_data["password"])):
            raise forms.ValidationError("That is not your password.")
