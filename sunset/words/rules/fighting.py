"""Labels for the rules of battle."""

from django.utils.translation import gettext_lazy as _

from rulebook.tables import rules_for
from sunset.words.rules.groups import group, title_of, titles

_RULES = rules_for()


OPENINGS = tuple(
    group(
        title_of(kind, "battle"),
        f"battle_types.{kind}",
        field=_("Starts on the field"),
        evader=_("Starts on the field, of an evading side"),
        surprise=_("An unaware side is surprised"),
        denied=_("Zones that a surprised side may not use"),
    )
    for kind in _RULES.battle_types
)

FIGHTING = (
    group(
        _("The attack throw"),
        "battle",
        _("The same die is thrown for reinforcements, the pursuit and officers' fates."),
        die=_("Faces of the die"),
        shooting=_("Shooting hits on"),
        melee=_("Melee hits on"),
    ),
    group(
        _("Modifiers to attack"),
        "battle",
        with_officer=_("An officer with the unit"),
        against_empty_zone=_("An empty zone ahead"),
        against_surprised=_("A surprised enemy"),
        against_better_ground=_("An enemy on better ground"),
    ),
    group(
        _("The course of a battle"),
        "battle",
        last_round=_("The last round"),
        first_zone=_("The attacker's zone that fights first"),
        loose_share=_("Share of BR that loose units count for against hits"),
        commander_in_each_zone=_("Each front zone needs an officer of its own"),
    ),
    group(_("Commanders"), "battle", commander_br=_("BR added to each unit, by strategy")),
    group(
        _("Assaults and dungeons"),
        "assault",
        artillery=_("Artillery hits on"),
        defending=_("To the throws of every defender"),
        climbing=_("To the throws of attacking foot who do not shoot, unless at a breach"),
        wall_br=_("BR added to foot on the walls"),
        cavalry_share=_("Share of BR that attacking cavalry have, unless at a breach"),
    ),
)

MORALE = (
    group(
        _("The morale roll"),
        "battle.morale",
        dice=_("Number of dice"),
        die=_("Faces of each die"),
        tests_from=_("Share of units lost before it is rolled"),
        wavering_share=_("A wavering unit's BR is multiplied by"),
        rallied_share=_("A rallied unit's BR is multiplied by"),
        results=_("Result, by the total"),
    ),
    group(
        _("Modifiers to morale"),
        "battle.morale",
        leader_share=_("Share of the leader's modifier"),
        fewer_losses=_("Fewer losses than the enemy"),
        more_losses=_("More losses than the enemy"),
        cornered=_("No way out"),
        shaken=_("A shaken unit"),
        zone_lost=_("A lost zone alongside"),
        heavy_losses=_("By the share of units destroyed or routed"),
    ),
)

AFTERMATH = (
    group(
        _("The throw that a pursuer needs"),
        "battle.pursuit.needs",
        **titles("pursuit", _RULES.battle.pursuit.needs),
    ),
    group(
        _("Modifiers to the pursuit"),
        "battle.pursuit",
        unscreened=_("The loser has no cavalry left"),
        evader_per_round=_("Against an evader, for each round fought"),
    ),
    group(
        _("Casualties"),
        "battle.aftermath",
        destroyed_dead=_("Share of a destroyed unit that dies"),
        routed_dead=_("Share of a routed unit that dies"),
        routed_wounded=_("Share of a routed unit that is wounded"),
        routed_wounded_lost=_("Share of those wounded that deserts or is taken"),
        healing_days=_("Days until the wounded return"),
    ),
    group(
        _("Spoils and experience"),
        "battle.aftermath",
        ransom_gp=_("Ransom for a prisoner, gp"),
        leader_xp=_("The leader's share of the XP"),
    ),
    group(
        _("Officers' fates"),
        "battle.aftermath",
        loser_officers=_("Modifier for the loser's"),
        winner_fates=_("The winner's, by the total"),
        loser_fates=_("The loser's, by the total"),
    ),
)
