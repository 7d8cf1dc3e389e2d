"""Creating and changing accounts."""

from functools import cache
from zoneinfo import available_timezones

from django.db import IntegrityError, transaction

from accounts.models import User
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def find_account(name: str) -> User | None:
    return User.objects.filter(folded_name=fold(name)).first()


def create_account(
    name: str, password: str | None, language: str = "", timezone: str = "", is_host: bool = False
) -> User:
    name = clean_name(name)
    try:
        with transaction.atomic():
            return User.objects.create_user(
                name, password, language=language, timezone=timezone, is_host=is_host
            )
    except IntegrityError:
        raise Refusal("account-name-taken", name=name) from None


def account_named(name: str) -> User:
    """The account with this name, made with no password if there is none."""
    return find_account(name) or create_account(name, password=None)


def set_preferences(user: User, language: str, timezone: str) -> None:
    user.language, user.timezone = language, timezone
    user.save(update_fields=["language", "timezone"])


def settle_language(user: User, language: str) -> None:
    """Unless he has chosen one. Pages follow his browser, but a message or a calendar cannot."""
    if not user.language:
        set_preferences(user, language, user.timezone)


def set_password(user: User, password: str) -> None:
    """This also signs the person out of every other browser."""
    user.set_password(password)
    user.save(update_fields=["password"])
