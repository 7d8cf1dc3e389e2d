"""Labels for the rules of armies, marching, scouting and meeting."""

from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rulebook.limits import MIRRORS
from rulebook.tables import rules_for
from rulebook.terms import Result, Stance
from sunset.words.rules.groups import Group, Words, group, title_of, titles
from sunset.words.terms import term

_RULES = rules_for()


def _rating(title: Words, name: str) -> Group:
    return group(
        title,
        f"officers.{name}",
        least=pgettext_lazy("a rating", "Lowest"),
        most=pgettext_lazy("a rating", "Highest"),
        default=_("An ordinary officer's"),
    )


def _meetings(title: Words, table: str, note: Words = "") -> Group:
    pairs = {f"meetings.{table}.{a}.{b}": (a, b) for a in Stance for b in Stance}
    labels = {
        path: format_lazy("{} — {}", title_of(ours, "stance"), lazy(term, str)(theirs, "stance"))
        for path, (ours, theirs) in pairs.items()
        if path not in MIRRORS
    }
    return Group(title, labels, note)


ARMIES = (
    group(
        _("Platoons in a unit"),
        "scales",
        _("A troop type gives the men in a company, and these turn that into other sizes."),
        **titles("scale", _RULES.scales),
    ),
    group(_("Weakened units"), "armies", br_step=_("BR is rounded to the nearest")),
    group(
        _("Vanguard and rear guard"),
        "armies",
        _("Each guard, and the main body, always has at least one division."),
        guard_least=_("Least share of the divisions in each"),
        guard_most=_("Greatest share of the divisions in each"),
    ),
    _rating(_("Officers' leadership"), "leadership"),
    _rating(_("Officers' strategy"), "strategy"),
    _rating(_("Officers' morale modifier"), "morale"),
)

TERRAIN = (
    group(
        _("The map's scale"),
        "",
        _("This only turns miles into hexes on army sheets. What a hex costs is set below."),
        hex_miles=_("Miles across a hex"),
    ),
    *(
        group(
            title_of(key, "terrain"),
            f"terrain.{key}",
            miles=_("Miles to enter"),
            road_miles=_("Miles by road"),
            scouting=_("Scouting modifier"),
            reinforcements=_("Throw for reinforcements"),
        )
        for key in _RULES.terrain
    ),
)

WEATHER = tuple(
    group(
        title_of(key, "weather"),
        f"weather.{key}",
        speed=_("Speed is multiplied by"),
        scouting=_("Scouting modifier"),
    )
    for key in _RULES.weather
)

MARCHING = (
    group(
        _("Rest"),
        "marching",
        _("An army must rest for a day if it has marched on too many of the last few days."),
        march_days=_("Days of marching that force a rest"),
        rest_window=_("Out of how many past days"),
    ),
    group(
        title_of("forced", "pace"),
        "marching",
        forced_speed=_("Speed is multiplied by"),
        forced_fatigue=_("Fatigue for each forced day"),
        rest_recovery=_("Fatigue removed by a day's rest"),
        fatigue_per_penalty=_("Fatigue for each −1 to attack"),
        worst_fatigue_penalty=_("Greatest penalty to attack"),
    ),
    group(
        _("Initiative"),
        "marching",
        initiative_die=_("Faces of the die"),
        forced_initiative=_("On a forced march"),
    ),
    group(_("Halting on a sighting"), "marching", halt_regions=_("Within this many regions")),
    group(_("Very large armies"), "marching", large_armies=_("Speed, by the number of brigades")),
)

SCOUTING = (
    group(
        _("The scouting roll"),
        "scouting",
        dice=_("Number of dice"),
        die=_("Faces of each die"),
        results=_("Result, by the total"),
    ),
    group(
        _("The target's size"),
        "scouting",
        _("The modifier's bands are also the sizes that reports give."),
        range=_("Range in regions, by its men"),
        size=_("Modifier, by its men"),
    ),
    group(
        _("Modifiers to scouting"),
        "scouting",
        same_hex=_("In the same hex"),
        adjacent_hex=_("In an adjacent hex"),
        per_region=_("For each region away"),
        better_leader=_("For the better strategist"),
        home_ground=_("For home ground"),
    ),
    group(
        _("Cavalry in scouting"),
        "scouting",
        cavalry_regions=_("Counts within this many regions"),
        more_cavalry=_("For having more of it"),
        scouts=_("Scouts, by the observer's companies"),
        screen=_("Screen, by the target's companies"),
    ),
)

_SEEING = titles("result", (result for result in Result if result.sees))
REPORTS = (
    group(_("Level of detail in the same hex"), "reports.levels.hex", **_SEEING),
    group(_("Level of detail in the same region"), "reports.levels.region", **_SEEING),
    group(_("Level of detail nearby"), "reports.levels.near", **_SEEING),
    group(_("Level of detail far away"), "reports.levels.far", **_SEEING),
    group(
        _("Distance and vagueness"),
        "reports",
        near_regions=_("Nearby is within this many regions"),
        vagueness=_("Radius of the area in regions, from level 1"),
    ),
    group(
        _("The level from which a report tells"),
        "reports.tells",
        heading=_("The direction of march"),
        divisions=_("The number of divisions"),
        hex=_("The exact hex"),
        units=_("The units in each division"),
        types=_("The units' types"),
        men=_("The units' men"),
    ),
    group(
        _("False reports"),
        "reports",
        false_sizes=_("The size is multiplied by one of"),
        false_still_one_in=_("The chance that it says “stood still” is 1 in"),
    ),
)

MEETINGS = (
    group(
        _("Warning from an earlier report"),
        "meetings",
        aware_level=_("Its lowest level"),
        aware_days=_("Its greatest age in days"),
    ),
    _meetings(_("Both are aware"), "both_aware"),
    _meetings(_("Neither is aware"), "neither_aware"),
    _meetings(_("Only one is aware"), "one_aware", _("The aware side's stance is named first.")),
)
