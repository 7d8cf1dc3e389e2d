"""The address of a person's calendar. It lasts until he changes it, since an app keeps asking."""

import secrets

from accounts.models import Feed, User


def token_of(user: User) -> str | None:
    return Feed.objects.filter(user=user).values_list("token", flat=True).first()


def owner_of(token: str) -> User | None:
    return User.objects.filter(feed__token=token).first()


def open_feed(user: User) -> None:
    """An address that he has already is kept."""
    Feed.objects.get_or_create(user=user, defaults={"token": _new_token()})


def replace_feed(user: User) -> None:
    Feed.objects.update_or_create(user=user, defaults={"token": _new_token()})


def close_feed(user: User) -> None:
    Feed.objects.filter(user=user).delete()


def _new_token() -> str:
    return secrets.token_urlsafe(24)
