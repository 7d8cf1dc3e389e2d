"""The tables at which two phones are timed: full forces, and a long log behind them."""

from django.test import Client
from django.urls import reverse

from accounts.people import account_named, set_preferences
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.omens import DrawOmen
from rulebook.tabletop.ages.orders import GiveOrders
from rulebook.tabletop.ages.state import Order
from rulebook.tabletop.games import GAMES
from rulebook.tabletop.hand import SIDES, Action
from rulebook.tabletop.shturm.course import NextTurn
from rulebook.tabletop.shturm.fielding import FieldCompany
from sunset.management.base import ready_database
from tabletop.playing import Actor, act
from tabletop.tables import open_table

STEPS = 300
NAMES = ("red", "blue")


def _openings() -> dict[str, list[Action]]:
    army, company = GAMES["ages"].samples["republic"], GAMES["shturm"].samples["infantry-company"]
    hold = (Order.HOLD,) * 3
    return {
        "ages": [
            *(FieldArmy(side, NAMES[side], army()) for side in SIDES),
            *(DrawOmen(side) for side in SIDES),
            *[GiveOrders(0, hold)] * STEPS,
            GiveOrders(1, hold),
        ],
        "shturm": [
            *(FieldCompany(side, NAMES[side], company()) for side in SIDES),
            *(NextTurn(turn) for turn in range(2, STEPS + 2)),
        ],
    }


def lay_tables(_: str) -> dict[str, object]:
    """Each game's sheet, and each side's session."""
    ready_database()
    users, sheets, sessions = [account_named(name) for name in NAMES], {}, []
    for game, actions in _openings().items():
        table = open_table(account_named("gm"), game, game)
        for side, user in enumerate(users):
            table.seats.create(user=user, side=side)
        for action in actions:
            act(table.pk, Actor("gm", None, True), action)
        sheets[game] = reverse(f"{game}-sheet", args=[table.key])
    for user in users:
        set_preferences(user, "ru", "Europe/Moscow")
        client = Client(headers={"host": "localhost"})
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        sessions.append(client.cookies["sessionid"].value)
    return {"sheets": sheets, "sessions": sessions}
