from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from rulebook.names import MAX_NAME, fold


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        """Without a password the account can be entered only by a sign-in link."""
        user = self.model(username=username, folded_name=fold(username), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_host=True)


class User(AbstractBaseUser):
    username = models.CharField(max_length=MAX_NAME, unique=True)
    # Phones capitalise what is typed, and SQLite ignores case only in ASCII.
    folded_name = models.TextField(unique=True)
    # Either is empty until the person has chosen.
    language = models.CharField(max_length=10, blank=True)
    timezone = models.CharField(max_length=64, blank=True)
    is_host = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    confined_to: int | None = None
    """In a session that a GM's link began, the id of the one campaign that it opens."""

    @property
    def acts_as_host(self) -> bool:
        return self.is_host and self.confined_to is None


class Link(models.Model):
    """A link that works once. Only a hash of its token is kept."""

    class Purpose(models.TextChoices):
        SIGN_IN = "sign-in"
        NEW_HOST = "new-host"
        NEW_ACCOUNT = "new-account"

    purpose = models.CharField(max_length=20, choices=Purpose)
    token_hash = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, null=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.purpose} link"


class Feed(models.Model):
    """The secret in the address of a person's calendar."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    # Kept readable, so that he can copy the address again for another device.
    token = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"calendar of {self.user}"
