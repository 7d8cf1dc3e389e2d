"""The form of a hero's sheet, and the heroes that a new one starts from."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from rulebook.forays.sheets import Amount, Charge, Hero, Reach, Sheet, Weapon
from sunset.web.common.sheet_form import SheetForm, figure_field


class HeroForm(SheetForm):
    def __init__(self, data: Mapping[str, Any] | None, hero: Hero) -> None:
        super().__init__(data, hero.sheet)
        self.fields["level"] = figure_field("level", hero.level)
        self.fields["abilities"] = figure_field("abilities", hero.abilities)

    @property
    def hero(self) -> Hero:
        return Hero(self.cleaned_data["level"], self.sheet, self.cleaned_data["abilities"])


def stock_heroes() -> dict[str, tuple[str, Hero]]:
    """Each with its label. All are of level 5."""
    sword = Weapon(_("Sword"), Reach.MELEE, Amount(1, 6, 3))
    dagger = Weapon(_("Dagger"), Reach.MELEE, Amount(1, 4))
    bow = Weapon(_("Longbow"), Reach.ORDINARY, Amount(1, 6, 2))
    mace = Weapon(_("Mace"), Reach.MELEE, Amount(1, 6, 1))
    fireball = Charge(_("Fireball"), Amount(5, 6), 1)
    prayer = Charge(_("Healing prayer"), Amount(1, 6, 1), 3)
    return {
        "warrior": (_("Warrior"), Hero(5, Sheet(30, 7, 6, 12, (sword,), cleaves=5))),
        "archer": (_("Archer"), Hero(5, Sheet(22, 4, 6, 12, (bow, dagger), 2, nimble=True))),
        "mage": (_("Mage"), Hero(5, Sheet(14, 1, 9, 12, (dagger,), splashes=(fireball,)), 2)),
        "priest": (_("Priest"), Hero(5, Sheet(22, 6, 8, 11, (mace,), 2, cures=(prayer,)))),
    }
