"""The `hero` of a scenario's officer."""

from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.forays.bounds import MOST_CHARGES, MOST_WEAPONS, SPANS, read_amount
from rulebook.forays.sheets import Amount, Charge, Hero, Reach, Sheet, Weapon
from rulebook.plans import Venture
from rulebook.tables import Rules
from rulebook.ventures import line_br
from sunset.exchange.reading import Node


def read_hero(node: Node) -> Hero | None:
    if not node:
        return None
    node.only(
        *("level", "abilities", "hp", "ac", "attack", "save", "cleaves", "nimble"),
        *("weapons", "splashes", "healing", "venture"),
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


def read_venture(node: Node, serial: int, hero: Hero, rules: Rules) -> Venture | None:
    """What the army's plan has him do."""
    if not node:
        return None
    node.only("stake", "before", "in_line")
    if node["in_line"].flag():
        if node["stake"] or node["before"]:
            node.fail(_('A hero who stands in line does not foray. Remove "stake" and "before".'))
        if not line_br(hero, rules):
            node.fail(_("He cannot stand in line: as a unit, his BR would round to 0."))
        return Venture(serial, in_line=True)
    shooting = node["before"].choice(("shooting", "melee"), "melee") == "shooting"
    stake = _halves(node["stake"], rules.forays.stakes.most)
    return Venture(serial, stake, shooting) if stake else None


def _halves(node: Node, most: Fraction) -> int:
    br = node.value
    if type(br) not in (int, float) or not 0 <= br <= most or br * 2 % 1:
        problem = _("This must be a BR from 0 to %(most)s in halves, such as 1.5, without quotes.")
        node.fail(problem % {"most": f"{float(most):g}"})
    return int(br * 2)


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
