from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from agents.strategies.catalogue import STRATEGIES, strategy_choices
from games.models import Player, Seat


class PoolAgent(Player):
    """An agent that the site runs itself."""

    strategy = models.CharField(max_length=30, choices=strategy_choices, default="llm")
    model = models.CharField(
        max_length=200,
        blank=True,
        help_text="A litellm name, such as openai/gpt-4o-mini. Empty: the site's GLEE_MODEL.",
    )
    api_base = models.CharField(
        "model address",
        max_length=300,
        blank=True,
        help_text="For a local server. It is sent no key. Empty: the provider's own address.",
    )
    prompt = models.TextField(
        blank=True,
        max_length=8000,
        help_text="Its character and tactics. The rules and the reply format are added for you.",
    )
    temperature = models.FloatField(
        null=True,
        blank=True,
        validators=[MinValueValidator(0), MaxValueValidator(2)],
        help_text="Empty: the model's own default.",
    )
    max_tokens = models.PositiveIntegerField(
        "longest reply, in tokens",
        default=2000,
        validators=[MinValueValidator(16), MaxValueValidator(100_000)],
        help_text="A reasoning model's thinking counts too.",
    )
    is_builtin = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ["pk"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind, self.label = Player.Kind.POOL, STRATEGIES[self.strategy].label
        if able := STRATEGIES[self.strategy].games:
            self.games = [game for game in self.games if game in able] or list(able)
        spec = self._spec()
        self.is_ready = not self.uses_model or bool(spec["model"])
        revision = self.version.get("revision", 0)
        if self.version != {**spec, "revision": revision}:
            self.version = {**spec, "revision": revision + 1}
        super().save(*args, **kwargs)

    @property
    def uses_model(self) -> bool:
        return STRATEGIES[self.strategy].uses_model

    def _spec(self) -> dict[str, Any]:
        if not self.uses_model:
            return {"strategy": self.strategy}
        return {
            "strategy": self.strategy,
            "model": self.model or settings.MODEL,
            "is_site_model": not self.model,
            "api_base": self.api_base,
            "prompt": self.prompt,
            "temperature": self.temperature,
            "max_tokens": self.max_tokens,
        }


class Lease(models.Model):
    """A worker's claim on a seat while it waits for a model. It lapses if the worker dies."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="lease")
    token = models.UUIDField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"lease on seat {self.seat_id}"
