import secrets

from django.db import models

from accounts.models import User
from rulebook.names import MAX_NAME
from tabletop.posting import Posting as Posting


def new_key() -> str:
    return secrets.token_hex(8)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Table(models.Model):
    """One game. Its state is stored whole, so no change of rules or values alters what is past."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    game = models.CharField(max_length=10)  # rulebook.tabletop.games.GAMES
    name = models.CharField(max_length=MAX_NAME)
    # Its GM, whose open values it plays by.
    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    # The secret in the link that joins it, kept readable so that the link can be shown again.
    token = models.CharField(max_length=64, unique=True, default=new_secret)
    seed = models.CharField(max_length=64, default=new_secret)
    state = models.JSONField(default=dict)
    # Rises with every change that its pages show.
    version = models.PositiveIntegerField(default=0)
    # Nothing more may be done or undone.
    closed = models.BooleanField(default=False)
    # Who has given up a seat with secrets since the game began: [user's id, side or null].
    insiders = models.JSONField(default=list)
    changed_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name


class Seat(models.Model):
    """With no side, a referee acts for both, and anybody else only watches."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    side = models.PositiveSmallIntegerField(null=True)
    referee = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("table", "user", name="one_seat_at_a_table")]

    def __str__(self) -> str:
        return f"{self.user} at {self.table}"


class Step(models.Model):
    """An action, or a notice such as that somebody sat down. An undone one stays in the log."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="steps", db_index=False)
    # The table's version once it was taken.
    number = models.PositiveIntegerField()
    actor = models.CharField(max_length=MAX_NAME)
    side = models.PositiveSmallIntegerField(null=True)
    # Null for a notice.
    action = models.JSONField(null=True)
    lines = models.JSONField()  # rulebook.tabletop.log.Line
    # The state to go back to, kept for the latest steps only.
    before = models.JSONField(null=True)
    reveals = models.BooleanField(default=False)
    undone_by = models.CharField(max_length=MAX_NAME, blank=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint("table", "number", name="one_step_a_number")]

    def __str__(self) -> str:
        return f"step {self.number}"


class Entries(models.Model):
    """The open values that one GM has entered, for all his tables."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    values = models.JSONField(default=dict)  # By key, as `rulebook.tabletop.book` stores them.

    def __str__(self) -> str:
        return f"open values of {self.user}"


class Roster(models.Model):
    """An army or a company. It may be illegal while it is being written."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    game = models.CharField(max_length=10)
    name = models.CharField(max_length=MAX_NAME)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    # The GM whose open values the builder prices it by.
    priced_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    record = models.JSONField(default=dict)
    edition = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name


class Character(models.Model):
    """A man of Shturm who lasts from game to game."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=MAX_NAME)
    rank = models.CharField(max_length=12)  # rulebook.tabletop.shturm.lists.Rank
    retired = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Award(models.Model):
    """It counts while its step stands. With no step, it has outlived its table."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="awards")
    step = models.ForeignKey(Step, models.CASCADE, null=True, related_name="+")
    table_name = models.CharField(max_length=MAX_NAME)
    honour = models.JSONField()  # rulebook.tabletop.shturm.honours.Honour
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"award to {self.character}"


class Appearance(models.Model):
    """A character's part in one game. It counts as an `Award` does, until it is replaced."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="appearances")
    step = models.ForeignKey(Step, models.CASCADE, null=True, related_name="+")
    # The step by which his side fielded another company, or none.
    replaced_by = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="+")
    table_name = models.CharField(max_length=MAX_NAME)
    side = models.PositiveSmallIntegerField()
    spent = models.PositiveIntegerField(default=0)  # Prize points.
    # How it went for him, written down as the table is deleted.
    outcome = models.JSONField(null=True)  # rulebook.tabletop.shturm.honours.Outcome
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.character} at {self.table_name}"
