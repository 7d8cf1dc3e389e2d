from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from accounts.models import Link
from accounts.people import find_account
from sunset.management.base import SiteCommand, ready_database
from sunset.management.serving import link_address


class Command(SiteCommand):
    help = "Prints a link that signs a person in, once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user")

    def handle(self, *args: Any, user: str, **options: Any) -> None:
        ready_database()
        account = find_account(user) if user.isprintable() else None
        if account is None:
            raise CommandError(f"There is no account named {user!r}.")
        self.stdout.write(link_address(Link.Purpose.SIGN_IN, account))
