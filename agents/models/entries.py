from typing import Self

from django.db import models


class PromptEntry(models.Model):
    """One row: whether users may enter agents by writing a prompt."""

    is_open = models.BooleanField(
        "users may enter prompt agents",
        default=False,
        help_text=(
            "They play on GLEE_MODEL, at the site's expense and within the daily budget. "
            "Off: those already entered start no matches."
        ),
    )

    class Meta:
        verbose_name = verbose_name_plural = "prompt agent entry"

    def __str__(self) -> str:
        return "Agents that users write as one prompt"

    @classmethod
    def current(cls) -> Self:
        return cls.objects.filter(pk=1).first() or cls(pk=1)
