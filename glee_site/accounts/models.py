import secrets
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models


class Users(UserManager["User"]):
    def create_guest(self) -> "User":
        return self.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)


class User(AbstractUser):
    is_guest = models.BooleanField(
        default=False, help_text="Known only by a browser's session, until they sign up."
    )

    objects: ClassVar[Users] = Users()
