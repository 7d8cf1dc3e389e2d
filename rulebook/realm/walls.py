"""What a stronghold's value and its damage come to."""

import math
from fractions import Fraction

from rulebook.realm.strongholds import Keep, Material
from rulebook.sites import Walls
from rulebook.tables import Rules


def full_shp(keep: Keep, rules: Rules) -> int:
    share = rules.siege.wood_share if keep.works.material is Material.WOOD else 1
    return max(1, math.floor(Fraction(keep.value, rules.siege.gp_per_shp) * share))


def shp(keep: Keep, rules: Rules) -> int:
    """Those that still stand."""
    return max(0, full_shp(keep, rules) - keep.works.damage)


def lost_shp(keep: Keep, rules: Rules) -> int:
    """The stored damage may be more, if the stronghold has since been made smaller."""
    return full_shp(keep, rules) - shp(keep, rules)


def capacity(keep: Keep, rules: Rules) -> int:
    """In companies."""
    return max(1, math.ceil(Fraction(keep.value, rules.siege.gp_per_company)))


def breaches(keep: Keep, rules: Rules) -> int:
    return lost_shp(keep, rules) // rules.siege.breach_shp


def as_units(companies: int, rules: Rules) -> int:
    """In units of the campaign's scale, rounded up."""
    return math.ceil(Fraction(companies * rules.scales["company"], rules.scales[rules.scale]))


def walls_of(keep: Keep, rules: Rules) -> Walls:
    """The field of an assault on it today."""
    held, gaps = capacity(keep, rules), breaches(keep, rules)
    return Walls(keep.name, as_units(held, rules), gaps, as_units(gaps, rules))
