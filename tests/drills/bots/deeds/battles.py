"""Battles: the players' choices, made or left to the plans, and the GM's steps."""

from armies.store import load_armies
from battles.fight import UNDER_WAY
from battles.models import Battle
from rulebook.battle.choices import Ask
from rulebook.terms import OPEN_FIELD
from tests.battles.support import prompt_of
from tests.drills.bots.deeds import deed
from tests.web.reading import Page, typed

PASSES = 3


def _under_way(war):
    return war.pick(war.open_battles.filter(held=False, stage__in=UNDER_WAY))


def _in_review(war):
    return war.pick(war.open_battles.filter(held=False, stage="review"))


def _commanders(war, row):
    return [war.players[side["domain"]] for side in row.meeting["sides"]]


def _step(war, row, route, **changes):
    """The GM opens one of a battle's pages, and sends its form."""
    form = Page(war.gm.get(route, row.key)).form_with("edition")
    assert set(changes) <= form.names
    return war.send(war.gm, route, row.key, **form.values | changes)


def _whim(war, form, prompt):
    """Sometimes illegal, which only the site can tell."""
    if prompt.ask in (Ask.DEPLOY, Ask.ORDERS):
        unit = war.pick(key for key in prompt.unit_keys if key in form.names)
        return {unit: war.pick(prompt.zones)} if unit else {}
    if prompt.ask is Ask.PURSUE:
        return {"pursue": war.pick(["on", []])}
    return {"pick": war.luck.randrange(len(prompt.options))}


@deed(0.1)
def choose_by_hand(war):
    if not (row := _under_way(war)):
        return False
    grip = war.pick(["rounds", "every"])
    for side in _commanders(war, row) * PASSES:
        page = side.get("battle", row.key)
        if prompt := prompt_of(page):
            form = Page(page).form_with("moment")
            choice = form.values | _whim(war, form, prompt) | {"grip": grip}
            if war.attempt(side, "battle", row.key, **choice):
                war.send(side, "battle", row.key, moment=typed(page, "moment"), **{"by-plan": ""})
            else:
                war.done[f"asked to {prompt.ask}"] += 1
    return True


@deed(0.15)
def leave_to_the_plans(war):
    if row := _under_way(war):
        for side, player in enumerate(_commanders(war, row)):
            row.refresh_from_db()
            if side in row.progress["waiting"] or not row.progress["over"]:
                war.send(player, "grip", row.key, grip="plan")
        return True


@deed(0.15)
def let_time_run_out(war):
    if row := _under_way(war):
        war.clock.time_out(row.key)
        return True


@deed(0)
def fight_again(war):
    if row := war.pick(war.open_battles.filter(held=False)):
        if row.meeting["type"] not in OPEN_FIELD:
            edge = row.setup["hosts"][0]["edge"]["attack"]
            return _step(war, row, "terms", **{"attack-0": 0 if edge else 1})
        kind = war.pick(
            kind for kind in OPEN_FIELD if kind not in ("no-battle", row.meeting["type"])
        )
        return _step(war, row, "terms", type=kind.value, foremost=war.pick("01"))


@deed(0)
def hold_or_release(war):
    if row := war.open_battles.filter(held=True).first():
        return _step(war, row, "battle", release="")
    return (row := _under_way(war)) and _step(war, row, "battle", hold="")


@deed(0)
def void_or_enter_a_result(war):
    """At the table a winner is named, and each unit loses a few men. Defenders who lose
    their walls or their dungeon lose them all."""
    if not (row := _under_way(war)):
        return False
    if war.done["void_or_enter_a_result"] % 2:
        return _step(war, row, "void")
    sides, losses = row.meeting["sides"], {}
    serials = [part["army"][0] for side in sides for part in side["contingents"]]
    armies = load_armies(war.campaign, serials=serials)
    units = [(army, unit) for army in armies for unit in army.units]
    for _army, unit in units:
        losses[war.key("unit", unit.serial)] = war.luck.randint(0, min(unit.men, 9))
    winner = war.pick(sides)
    stormed = row.meeting["type"] not in OPEN_FIELD and winner is sides[0]
    taken = [part["army"][0] for part in sides[1]["contingents"] if stormed]
    for army, unit in units:
        lost = unit.men if army.serial in taken else losses[war.key("unit", unit.serial)]
        war.ledger.note("lost at the table", army.domain, unit.type, lost)
    [loser] = [side for side in sides if side is not winner]
    if row.meeting["type"] in OPEN_FIELD and "no way out" in war.gm.get("table", row.key).text:
        losses[war.key("domain", loser["domain"])] = "stay"
    return _step(war, row, "table", winner=war.key("domain", winner["domain"]), **losses)


@deed(0.1)
def amend(war):
    if row := _in_review(war):
        fate = {f"fate-{war.pick('01')}-0": war.pick(["dead", "captured"])}
        return _step(war, row, "amend", note="So it was", **fate)


@deed(0.15)
def publish(war):
    return (row := _in_review(war)) and _step(war, row, "battle", publish="")


@deed(0.1)
def read_a_report(war):
    """Each party reads it, and one checks the dice."""
    closed = Battle.objects.filter(campaign=war.campaign, closed_turn__gte=war.campaign.turn - 1)
    if row := war.pick(closed.order_by("pk")):
        readers = [war.gm, *(war.players[each.serial] for each in row.domains.all())]
        for reader in readers:
            assert reader.get("battle", row.key).status_code == 200
        if row.ending == "fought":
            assert war.pick(readers).get("dice", row.key).context["proof"].holds
        return True
