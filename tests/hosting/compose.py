"""Reads docker-compose.yml as Compose does, so that its commands can run without Docker."""

import re

import yaml

from tests.hosting.site import CHECKOUT

FILE = CHECKOUT / "docker-compose.yml"

_VARIABLE = re.compile(r"\$\$|\$\{(\w+):([-?])([^}]*)\}")


def read_services(**variables):
    def fill(match):
        name, operator, default = match.groups()
        if not name:
            return "$"
        return variables[name] if operator == "?" else variables.get(name, default)

    def filled(value):
        if isinstance(value, dict):
            return {key: filled(part) for key, part in value.items()}
        if isinstance(value, list):
            return [filled(part) for part in value]
        return _VARIABLE.sub(fill, value) if isinstance(value, str) else value

    return filled(yaml.safe_load(FILE.read_text())["services"])


def health_check(service):
    kind, *words = service["healthcheck"]["test"]
    return {"CMD": words, "CMD-SHELL": ["sh", "-c", *words]}[kind]
