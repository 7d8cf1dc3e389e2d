from django.apps import AppConfig
from django.db.backends.signals import connection_created

from sunset import turnstile


class SunsetConfig(AppConfig):
    name = "sunset"

    def ready(self) -> None:
        connection_created.connect(turnstile.install)
