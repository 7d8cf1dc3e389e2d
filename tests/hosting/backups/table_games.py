"""Table games under way, for a backup to carry."""

from django.apps import apps

from accounts.people import account_named
from rulebook.tabletop.ages.fielding import FieldArmy
from rulebook.tabletop.ages.samples import SAMPLES
from sunset.turns import tabling
from tabletop.books import enter_values
from tabletop.playing import undo
from tabletop.seating import leave
from tests.battles.support import the_fight, war
from tests.hosting.backups.support import rows
from tests.support import act
from tests.tabletop.bridge.support import ended, sent
from tests.tabletop.shturm.honours import begun, character, decorate
from tests.tabletop.support import REFEREE, Phone, laid, state_of, take


class TableGames:
    def __init__(self):
        hero = character(name="Ёжиков")
        decorate(hero, points=3)
        begun(hero, spent=1)
        table = self.table = laid("ages")
        enter_values(table.owner, "ages", {"ages.cost.elephants": ("", "2")})
        take(table, FieldArmy(0, "Рим ⚔️", SAMPLES["republic"]()))
        self.half_way = state_of(table)
        self.last = take(table, FieldArmy(1, "Rebels", SAMPLES["republic"]()))
        leave(table.pk, account_named("east"))
        self.west = Phone(table, "west")
        self.log = self.west.get("table-log-file").content
        self.campaign = war(slug="second-war")
        self.posted = ended(sent(self.campaign))
        stored = rows()
        models = apps.get_app_config("tabletop").get_models()
        assert all(stored[model._meta.label] for model in models)

    def assert_they_go_on(self):
        tabling.bring_home(act(self.campaign), the_fight(self.campaign).row.key, self.posted.key)
        assert the_fight(self.campaign).row.stage == "review"
        assert self.west.get("table-log-file").content == self.log
        undo(self.table.pk, REFEREE, self.last.number)
        assert state_of(self.table) == self.half_way
        assert take(self.table, FieldArmy(1, "Again", SAMPLES["republic"]())).pk > self.last.pk
