"""The `hero` of a scenario's officer."""

from django.utils.translation import gettext as _

from rulebook.forays.bounds import MOST_CHARGES, MOST_WEAPONS, SPANS, read_amount
from rulebook.forays.sheets import Amount, Charge, Hero, Reach, Sheet, Weapon
from sunset.exchange.reading import Node


def read_hero(node: Node) -> Hero | None:
    if not node:
        return None
    node.only(
        *("level", "abilities", "hp", "ac", "attack", "save", "cleaves", "nimble"),
        *("weapons", "splashes", "healing"),
    )
    level = _figure(node, "level")
    sheet = Sheet(
        hp=_figure(node, "hp"),
        ac=_figure(node, "ac"),
        attack=_figure(node, "attack"),
        save=_figure(node, "save"),
        weapons=tuple(node["weapons"].each(_weapon, most=MOST_WEAPONS, least=1)),
        cleaves=_figure(node, "cleaves", 0),
        splashes=tuple(node["splashes"].each(lambda n: _charge(n, "damage"), most=MOST_CHARGES)),
        cures=tuple(node["healing"].each(lambda n: _charge(n, "heals"), most=MOST_CHARGES)),
        nimble=node["nimble"].flag(),
    )
    return Hero(level, sheet, _figure(node, "abilities", 1))


def _figure(node: Node, key: str, default: int | None = None) -> int:
    return node[key].number(*SPANS[key], default)


def _amount(node: Node) -> Amount:
    with node.refusals():
        return read_amount(node.text())


def _weapon(node: Node) -> Weapon:
    node.only("name", "class", "damage", "shots")
    reach = Reach(node["class"].choice(list(Reach), Reach.MELEE))
    shots = _figure(node, "shots", 0)
    if shots and reach is Reach.MELEE:
        node["shots"].fail(_('A melee weapon has no shots. Give this weapon a "class".'))
    name = node["name"].name() if node["name"] else ""
    return Weapon(name, reach, _amount(node["damage"]), shots)


def _charge(node: Node, dice: str) -> Charge:
    node.only("name", dice, "uses")
    return Charge(node["name"].name(), _amount(node[dice]), _figure(node, "uses", 1))
