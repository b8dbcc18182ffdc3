import re
import secrets
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower

GUEST_PREFIX = "guest"


class Users(UserManager["User"]):
    def create_guest(self) -> "User":
        return self.create_user(f"{GUEST_PREFIX}-{secrets.token_hex(8)}", is_guest=True)

    def named(self, username: str) -> models.QuerySet["User"]:
        """The users of that name, without regard to case."""
        if username.isascii():
            return self.filter(username__iexact=username)
        # SQLite folds the case of other letters only in regular expressions.
        return self.filter(is_guest=False, username__iregex=f"^{re.escape(username)}$")


class User(AbstractUser):
    is_guest = models.BooleanField(
        default=False, help_text="Known only by a browser's session, until they sign up."
    )

    objects: ClassVar[Users] = Users()

    class Meta:
        verbose_name = "user"
        verbose_name_plural = "users"
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_user_a_name",
                violation_error_message="That username is taken.",
            )
        ]
