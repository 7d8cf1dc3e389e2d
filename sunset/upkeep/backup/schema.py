"""Which migrations and tables a database has, and those that a list of migrations makes."""

from collections.abc import Collection
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from accounts.models import User
from campaign.models import Campaign
from sunset.upkeep.backup.faults import BadBackup

Key = tuple[str, str]
"""A migration's app and name."""
Models = dict[str, type[Model]]
"""By the names of their tables."""

RECORD = "django_migrations"


def applied() -> set[Key]:
    return set(MigrationRecorder(connection).applied_migrations())


def released() -> set[Key]:
    return set(MigrationLoader(None).graph.nodes)


def models(registry: Apps = apps) -> Models:
    every = registry.get_models(include_auto_created=True)
    return {m._meta.db_table: m for m in every if m._meta.managed and not m._meta.proxy}


def tables(migrations: Collection[Key]) -> list[str]:
    """The site's, in a database that has had these migrations. Anybody else's are left out."""
    loader, present = MigrationLoader(None), connection.introspection.table_names()
    ours, known = set(models()), set(loader.graph.nodes)
    if not known.issuperset(migrations):  # A newer release's are known only by their names.
        prefixes = tuple(f"{app}_" for app, _ in migrations)
        ours.update(name for name in present if name.startswith(prefixes))
    elif migrations and known != set(migrations):
        ours = set(models(loader.project_state(list(migrations)).apps))
    return sorted(ours.intersection(present))


def census() -> tuple[int, int]:
    """How many campaigns and accounts there are, whatever release made the database."""
    present = connection.introspection.table_names()
    campaigns, accounts = (
        model.objects.count() if model._meta.db_table in present else 0
        for model in (Campaign, User)
    )
    return campaigns, accounts


def check(migrations: Collection[Key]) -> None:
    """Refuse a backup whose tables this release cannot make."""
    graph = MigrationLoader(None).graph
    if unknown := sorted(set(migrations) - set(graph.nodes)):
        raise BadBackup(
            f"It was made by a newer release, which has the migration {'.'.join(unknown[0])!r}. "
            "Upgrade the site first"
        )
    for key in migrations:
        if any(parent.key not in migrations for parent in graph.node_map[key].parents):
            raise BadBackup(f"It lacks a migration that {'.'.join(key)} needs")


def migrate(to: Collection[Key]) -> Models:
    """Forwards, and inside the caller's transaction."""

    def settle(action: str, *_: Any) -> None:
        # PostgreSQL alters no table that has a deferred check waiting.
        if action == "apply_start" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    leaves = executor.loader.graph.leaf_nodes()
    plan = [step for step in executor.migration_plan(leaves) if _key(step[0]) in to]
    state = executor.migrate(leaves, plan)
    state.clear_delayed_apps_cache()
    return models(state.apps)


def upgrade() -> None:
    migrate(released())
    emit_post_migrate_signal(0, False, connection.alias)


def _key(migration: Any) -> Key:
    return migration.app_label, migration.name
