"""What the words of map files mean, in English and Russian."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rulebook.hexmap import WATER
from rulebook.names import fold

ROAD, RIVER, NOTHING = "road", "river", "nothing"
AROUND = "around"
"""In place of a terrain: whichever is commonest in the hexes around."""
PLAIN = "grassland"


class Certainty(IntEnum):
    UNKNOWN = 0
    GUESSED = 1
    KNOWN = 2


class Suggestion(NamedTuple):
    choice: str
    certainty: Certainty


def _any_of(words: str) -> re.Pattern[str]:
    """Whole words, with or without an English plural. `*` stands for any ending."""
    return re.compile(rf"\b(?:{'|'.join(words.split())})(?:e?s)?\b".replace("*", r"\w*"))


def _table(**words: str) -> dict[str, re.Pattern[str]]:
    return {meaning: _any_of(listed) for meaning, listed in words.items()}


# Of two terrains in one name the earlier wins, so that wooded mountains are mountains.
_TERRAINS = _table(
    water="water sea ocean underwater reef shoal kelp gulf вод[аы] водн* водоем* мор[ея] морск* "
    "океан* залив* пролив*",
    mountains="mountain* mount mtn peak volcan* alp alpine гор[аы]? горн* горист* вулкан* "
    "хреб[ет]* пик пики",
    swamp="swamp* marsh* bog fen wetland mire morass mangrove болот* заболоч* топ[ьи] трясин*",
    jungle="jungle rainforest джунгл* сельв*",
    forest="forest* wood woodland wooded tree fir pine taiga grove лес лес[аоу] лесн* лесист* "
    "тайг* рощ* бор чащ* дубрав* ельник*",
    hills="hill* foothill highland upland холм* предгор* возвышенност* сопк* нагорь*",
    desert="desert sand sandy dune пустын* пес[ок]к* песчан* дюн* бархан*",
    barrens="barren badland waste wasteland broken пустош* бесплодн*",
    scrubland="scrub* bush bushland shrub* brush brushland heath heathland chaparral кустарник* "
    "куст кусты заросл*",
    grassland="grass* plain prairie steppe meadow field farm* pasture grazing savanna* clear "
    "равнин* степ[ьи] степн* луг луг[ао]* пол[ея] трав* пашн* пастбищ* саванн* прери*",
)
# These count only where no word above does.
_HINTS = _table(
    grassland="island isle beach oasis остров* берег* побережь* оазис*",
    water="lake coast coastal bay lagoon озер* бухт*",
    barrens="tundra snow* ice icy glacier lava rock* stone dust dirt ash canyon тундр* снег* "
    "снежн* лед ледник* лав[аы] скал* камн* каменист* каньон*",
    scrubland="moor moorland лесостеп* редколесь* полупустын* вереск*",
    swamp="mud грязь",
    hills="plateau mesa ridge плато плоскогорь*",
)
_FAINT_HINTS = _table(
    water="blue aqua cyan",
    grassland="green valley flat open soil land blank empty долин* суша",
    desert="yellow",
    barrens="gr[ae]y",
)
_COLOUR = re.compile(
    r"(?:(?:light|dark|poisoned|white|black|gr[ae]y|green|blue|red|yellow|brown|orange|purple"
    r"|pink|aqua|cyan)-?){1,3}"
)
_SYMBOL = _any_of(
    "city town large-town village thorp hamlet house tower keep castle fort fortress ruin cave "
    r"shrine temple pyramid mine port bridge camp law chaos cliff\d? arrow\d? город деревня село "
    "башня замок крепость руины пещера храм шахта порт мост лагерь"
)
_WAYS = _table(
    river="river stream creek brook canal рек[аи] речк* ручей ручьи канал*",
    road="road* trail path track highway дорог* троп* тракт* путь пути",
)
_PRIVATE = _any_of(
    "gm dm gmonly isgmonly referee judge secret* hidden private spoiler гм мастер* ведущ* секрет* "
    "тайн* скрыт* потайн*"
)


def _words(name: str) -> str:
    """`forestHill_02` as `forest hill`."""
    return re.sub(r"[\W\d_]+", " ", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])))


def _meanings(table: dict[str, re.Pattern[str]], name: str) -> list[str]:
    words = _words(name)
    return [meaning for meaning, pattern in table.items() if pattern.search(words)]


@lru_cache(maxsize=2048)
def suggest_terrain(name: str) -> Suggestion:
    if found := _meanings(_TERRAINS, name):
        sure = len(found) == 1 and not (found == [WATER] and PLAIN in _meanings(_HINTS, name))
        return Suggestion(found[0], Certainty.KNOWN if sure else Certainty.GUESSED)
    if found := _meanings(_HINTS, name) or _meanings(_FAINT_HINTS, name):
        return Suggestion(found[0], Certainty.GUESSED)
    if _SYMBOL.search(_words(name)) or _meanings(_WAYS, name):
        return Suggestion(AROUND, Certainty.GUESSED)
    return Suggestion(PLAIN, Certainty.UNKNOWN if name else Certainty.GUESSED)


def suggest_way(name: str) -> Suggestion:
    if found := _meanings(_WAYS, name):
        return Suggestion(found[0], Certainty.KNOWN if len(found) == 1 else Certainty.GUESSED)
    return Suggestion(NOTHING, Certainty.UNKNOWN)


def is_way(name: str) -> bool:
    return bool(_meanings(_WAYS, name))


def is_colour(word: str) -> bool:
    return bool(_COLOUR.fullmatch(word))


def is_symbol(word: str) -> bool:
    return bool(_SYMBOL.fullmatch(word))


def is_private(name: str) -> bool:
    """Whether a layer or a property of this name is meant for the GM alone."""
    return bool(_PRIVATE.search(_words(name)))
