"""A hero forays in a battle, and his player fights a few turns of it."""

from battles.fight import Fight
from sunset.desk.bench import edition_of
from tests.drills.bots.deeds import deed
from tests.web.reading import Page

SHEET = {"level": 6, "abilities": 1, "hp": 40, "ac": 8, "attack": 5, "save": 12, "cleaves": 3}


def _fight(war, row):
    row.refresh_from_db()
    return Fight(war.campaign, row)


@deed(0.2)
def foray_by_hand(war):
    """Both leaders are made heroes, and stake until one of them faces somebody."""
    if not (row := war.pick(war.open_battles.filter(held=False, stage="deploying"))):
        return False
    fight = _fight(war, row)
    for host in fight.setup.hosts:
        army = fight.armies[host.army_of(host.captains[0])]
        if not army.leader.hero:
            address = war.key("army", army.serial), war.key("officer", army.leader.serial)
            sheet = SHEET | {"edition": edition_of(None), "weapons0_dice": "1d8+3"}
            war.send(war.gm, "edit-hero", *address, **sheet)
    for _choice in range(6):
        fight = _fight(war, row)
        if fight.bout or not fight.under_way:
            break
        _stake(war, row, war.players[fight.awaited(fight.progress.waiting[0])])
    played = 0
    while played < 3 and (bout := (fight := _fight(war, row)).bout):
        player, number = war.players[fight.progress.called], fight.machine.field.forays + 1
        assert player.get("foray", row.key, number).context["view"].prompt
        played += war.send(player, "foray", row.key, number, do="tactic", moment=bout.play.moment)
    return played > 0


def _stake(war, row, player):
    form = Page(player.get("battle", row.key)).form_with("moment")
    stakes = {name: war.luck.randint(1, 3) for name in sorted(form.names) if "stake-" in name}
    war.send(player, "battle", row.key, **form.values | stakes)
