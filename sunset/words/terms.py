"""The game's terms, names and numbers in the reader's language."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import dateformat, timezone, translation
from django.utils.dates import WEEKDAYS
from django.utils.formats import get_format, number_format
from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rulebook import days
from rulebook.armies import SERIALS_PER_DOMAIN, Officer
from rulebook.terms import Role
from rulebook.troops import TroopType

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TERMS: dict[str, dict[str, "StrOrPromise"]] = {
    "stance": {"offensive": _("offensive"), "defensive": _("defensive"), "evasive": _("evasive")},
    "stance-meaning": {
        "offensive": _("seeks battle"),
        "defensive": _("accepts battle"),
        "evasive": _("avoids battle"),
    },
    "role": {"vanguard": _("vanguard"), "main": _("main body"), "rear": _("rear guard")},
    "pace": {"normal": _("normal march"), "forced": _("forced march")},
    "turn-pace": {"weekly": _("a turn a week"), "daily": _("a turn a day")},
    "scale": {
        "platoon": _("platoon"),
        "company": _("company"),
        "battalion": _("battalion"),
        "brigade": _("brigade"),
    },
    "preset": {"sunset-lands": _("Sunset Lands"), "acks": "ACKS II"},
    "terrain": {
        "grassland": _("grassland"),
        "scrubland": _("scrubland"),
        "barrens": _("barrens"),
        "desert": _("desert"),
        "hills": _("hills"),
        "forest": _("forest"),
        "jungle": _("jungle"),
        "mountains": _("mountains"),
        "swamp": _("swamp"),
        "water": _("water"),
    },
    "arm": {"infantry": _("foot"), "cavalry": _("cavalry"), "large": _("large foot")},
    "pursuit": {
        "light-cavalry": _("light cavalry"),
        "other-cavalry": _("other cavalry"),
        "light-infantry": _("light infantry"),
        "other-infantry": _("other foot"),
    },
    "race": {
        "human": _("humans"),
        "dwarf": _("dwarves"),
        "elf": _("elves"),
        "halfling": _("halflings"),
        "gnome": _("gnomes"),
        "kobold": _("kobolds"),
        "goblin": _("goblins"),
        "orc": _("orcs"),
        "hobgoblin": _("hobgoblins"),
        "gnoll": _("gnolls"),
        "lizardman": _("lizardmen"),
        "bugbear": _("bugbears"),
        "ogre": _("ogres"),
        "undead": _("undead"),
        "beast": _("beasts"),
        "other": _("another race"),
    },
    "heading": {
        "north": _("moved north that week"),
        "north-east": _("moved north-east that week"),
        "east": _("moved east that week"),
        "south-east": _("moved south-east that week"),
        "south": _("moved south that week"),
        "south-west": _("moved south-west that week"),
        "west": _("moved west that week"),
        "north-west": _("moved north-west that week"),
        "still": _("stood still that week"),
    },
    "result": {
        "catastrophe": _("catastrophe"),
        "failure": _("failure"),
        "marginal": _("marginal"),
        "success": _("success"),
        "major": _("major success"),
    },
    "answer": {
        "lie": _("tells one lie"),
        "nothing": _("says nothing"),
        "one": _("tells one thing"),
        "two": _("tells two things"),
        "all": _("tells all that he knows"),
    },
    "roll": {"weekly": _("weekly roll"), "meeting": _("meeting roll")},
    "modifier": {
        "size": _("size"),
        "distance": _("distance"),
        "leaders": _("leaders"),
        "terrain": _("terrain"),
        "scouts": _("scouts"),
        "screen": _("screen"),
        "cavalry": pgettext_lazy("scouting modifier", "cavalry"),
        "home_ground": _("home ground"),
        "weather": _("weather"),
        "raid": _("raid on scouts"),
    },
    "weather": {"rain": _("rain"), "snow": _("snow"), "heat": _("great heat")},
    "battle": {
        "no-battle": _("no battle"),
        "pitched-battle": _("pitched battle"),
        "meeting-engagement": _("meeting engagement"),
        "rear-guard-action": _("rear guard action"),
        "skirmish": _("skirmish"),
        "ambush": _("ambush"),
        "envelopment": _("envelopment"),
        "deep-envelopment": _("deep envelopment"),
        "rear-guard-envelopment": _("rear guard envelopment"),
        "assault": _("assault"),
        "dungeon": _("clearing a dungeon"),
    },
    "task": {
        "garrison": pgettext_lazy("task", "go inside"),
        "take": pgettext_lazy("task", "take the stronghold"),
        "blockade": pgettext_lazy("task", "blockade"),
        "lines": pgettext_lazy("task", "dig siege lines"),
        "bombard": pgettext_lazy("task", "bombard"),
        "mine": pgettext_lazy("task", "mine"),
        "assault": pgettext_lazy("task", "assault"),
        "sally": pgettext_lazy("task", "sally"),
        "surrender": pgettext_lazy("task", "surrender"),
        "repair": pgettext_lazy("task", "repair"),
        "pillage": pgettext_lazy("task", "pillage"),
        "clear": pgettext_lazy("task", "clear the dungeon"),
    },
    "material": {
        "stone": pgettext_lazy("material", "stone"),
        "wood": pgettext_lazy("material", "wood"),
    },
    "engine": {
        "medium-ballista": _("medium ballista"),
        "heavy-ballista": _("heavy ballista"),
        "light-catapult": _("light catapult"),
        "medium-catapult": _("medium catapult"),
        "heavy-catapult": _("heavy catapult"),
        "light-trebuchet": _("light trebuchet"),
        "medium-trebuchet": _("medium trebuchet"),
        "heavy-trebuchet": _("heavy trebuchet"),
    },
    "zone": {
        "left": _("left flank"),
        "centre": _("centre"),
        "right": _("right flank"),
        "reserve": _("reserve"),
        "assault": _("assault zone"),
        "breaches": pgettext_lazy("a zone", "breaches"),
        "walls": pgettext_lazy("a zone", "walls"),
        "interior": pgettext_lazy("a zone", "interior"),
        "entrance": pgettext_lazy("a zone", "entrance"),
    },
    "step": {"artillery": _("artillery"), "shooting": _("shooting"), "melee": _("melee")},
    "rating": {"walls": _("foot under cover"), "mounted": _("cavalry with no room to charge")},
    "stage": {
        "deploying": _("deploying"),
        "fighting": _("fighting"),
        "review": _("awaiting the GM's review"),
        "published": _("published"),
    },
    "bearing": {
        "steady": _("steady"),
        "rallied": _("rallied"),
        "wavering": _("wavering"),
        "disordered": _("disordered"),
        "fled": _("fleeing"),
        "routed": _("routed"),
        "destroyed": _("destroyed"),
    },
    "nerve": {
        "rout": _("rout"),
        "flee": _("flee"),
        "waver": _("waver"),
        "stand": _("stand firm"),
        "rally": _("rally"),
    },
    "fate": {
        "unhurt": _("unhurt"),
        "wounded": pgettext_lazy("an officer", "wounded"),
        "captured": _("captured"),
        "dead": pgettext_lazy("an officer", "dead"),
    },
    "foraging": {
        "none": _("go hungry"),
        "requisition": _("requisition"),
        "loot": _("requisition, then loot"),
    },
    "want": {
        "too-far": _("no base was within reach"),
        "cut": _("its line was cut"),
        "unpaid": _("the treasury could not pay"),
    },
    "throw": {
        "officer": _("officer"),
        "fatigue": _("fatigue"),
        "hunger": _("hunger"),
        "defending": _("defending"),
        "climbing": _("storming"),
        "empty-zone": _("empty zone ahead"),
        "surprise": _("surprise"),
        "ground": _("enemy's ground"),
        "gm": _("GM"),
        "unscreened": _("no enemy cavalry left"),
        "evader": _("the enemy evades"),
        "defeat": _("defeat"),
    },
    "morale": {
        "troop": _("troop type"),
        "leader": _("leader"),
        "commander": _("commander"),
        "losses": _("heavy losses"),
        "odds": _("against the enemy's losses"),
        "cornered": _("no way out"),
        "shaken": _("shaken"),
        "zone-lost": _("zone lost alongside"),
    },
    "settled": {
        "civilised": _("civilised land"),
        "borderlands": _("borderlands"),
        "outlands": _("outlands"),
    },
    "grip": {
        "plan": _("by my plan alone"),
        "rounds": _("round by round"),
        "every": _("every choice, losses too"),
    },
}


def term(key: str, kind: str) -> str:
    return str(TERMS[kind][key])


def aliases(kind: str, keys: Iterable[str]) -> dict[str, str]:
    """The word for each key in each of the site's languages, to that key."""
    found: dict[str, str] = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found |= {term(key, kind): key for key in keys}
    return found


def roles(held: Iterable[Role]) -> str:
    return ", ".join(term(role, "role") for role in Role if role in held)


def tasks(given: Iterable[str]) -> str:
    return ", ".join(term(task, "task") for task in given)


def troop_name(troop: TroopType) -> str:
    return troop.name_ru if translation.get_language() == "ru" else troop.name


def officer_name(officer: Officer) -> str:
    number = officer.serial % SERIALS_PER_DOMAIN
    return officer.name or gettext("Officer no. %(number)s") % {"number": number}


def number(value: Fraction | int) -> str:
    """To two places at most, with no trailing zeros."""
    text = f"{float(value):.2f}".rstrip("0").rstrip(".")
    return text.replace(".", get_format("DECIMAL_SEPARATOR")).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def men(count: int) -> str:
    return ngettext("%(count)s man", "%(count)s men", count) % {"count": count}


def grouped(amount: int) -> str:
    return number_format(amount, force_grouping=True).replace("-", "−")


def change(amount: int) -> str:
    return "+" * (amount > 0) + grouped(amount)


def gold(amount: int) -> str:
    return gettext("%(amount)s gp") % {"amount": grouped(amount)}


def span(least: int, most: int | None) -> str:
    if most is None:
        return gettext("%(least)s or more") % {"least": least}
    return str(least) if least == most else f"{least}–{most}"


def weekday_name(day: int) -> str:
    return _in_running_text(str(WEEKDAYS[(days.weekday(day) - 1) % days.WEEK]))


def weekday_mark(day: int) -> str:
    """Two letters, for a route's marks."""
    marks = pgettext("days of the week, from Sunday", "Su Mo Tu We Th Fr Sa")
    return marks.split()[days.weekday(day)]


def day_name(day: int, first_week: int) -> str:
    particulars = {"weekday": weekday_name(day), "week": first_week + days.weeks_before(day)}
    return gettext("%(weekday)s, week %(week)s") % particulars


def moment(when: datetime | str) -> str:
    """A real time, in the reader's zone."""
    when = datetime.fromisoformat(when) if isinstance(when, str) else when
    return _in_running_text(dateformat.format(timezone.localtime(when), "D, j M, H:i"))


def time_left(deadline: datetime) -> str:
    """In the largest unit that rounding down does not make misleading."""
    minutes = max(1, int((deadline - timezone.now()).total_seconds() // 60))
    if minutes >= 48 * 60:
        count = minutes // (24 * 60)
        return ngettext("in %(count)s day", "in %(count)s days", count) % {"count": count}
    if minutes >= 120:
        count = minutes // 60
        return ngettext("in %(count)s hour", "in %(count)s hours", count) % {"count": count}
    return ngettext("in %(count)s minute", "in %(count)s minutes", minutes) % {"count": minutes}


def quoted(names: Iterable[str]) -> str:
    return ", ".join(gettext("“%(name)s”") % {"name": name} for name in names)


def _in_running_text(date: str) -> str:
    """Django capitalises Russian weekdays and months, which Russian does not."""
    return date.lower() if translation.get_language() == "ru" else date
