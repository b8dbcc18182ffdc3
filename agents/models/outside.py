import secrets
from hashlib import sha256
from typing import Any

from django.db import models

from games.models import Player


def key_digest(key: str) -> str:
    # A key is 256 random bits, so a fast hash is as safe as a slow one, and can be looked up.
    return sha256(key.encode(errors="replace")).hexdigest()


class OutsideAgent(Player):
    """A builder's program, which plays through the API."""

    key_hash = models.CharField(max_length=64, unique=True, editable=False)
    key_hint = models.CharField("key ends with", max_length=4, editable=False)

    class Meta:
        ordering = ["pk"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind, self.label = Player.Kind.OUTSIDE, "outside agent"
        super().save(*args, **kwargs)

    def issue_key(self) -> str:
        """Save the agent under a new key, which is returned now and cannot be read again."""
        key = f"glee_{secrets.token_hex(32)}"
        self.key_hash, self.key_hint = key_digest(key), key[-4:]
        self.save(update_fields=["key_hash", "key_hint"] if self.pk else None)
        return key
