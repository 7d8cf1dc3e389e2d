"""The GM's own monsters. A fight keeps a copy of each, so no change here reaches one."""

from dataclasses import replace

from battles.affrays import BESTIARY
from campaign.locking import Act, acting
from rulebook.forays.lineup import Monster
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal
from sunset.desk.bench import Seen, edition_of

MOST_MONSTERS = 200


def keep_monster(act: Act, monster: Monster, seen: Seen | None = None) -> None:
    """In place of the one `seen`, or else as a new one. Its own serial is ignored."""
    monster = replace(monster, name=clean_name(monster.name))
    with acting(act) as campaign:
        kept = {each.serial: each for each in BESTIARY.load(campaign)}
        twin = next((each for each in kept.values() if fold(each.name) == fold(monster.name)), None)
        if twin and twin == replace(monster, serial=(seen or twin).serial):
            return  # The form was sent twice.
        if seen and edition_of(kept.get(seen.serial)) != seen.edition:
            raise Refusal("changed-meanwhile")
        serial = seen.serial if seen else max(kept, default=0) + 1
        if twin and twin.serial != serial:
            raise Refusal("monster-name-taken", name=twin.name)
        kept[serial] = replace(monster, serial=serial)
        if len(kept) > MOST_MONSTERS:
            raise Refusal("too-many-monsters", most=MOST_MONSTERS)
        BESTIARY.store(campaign, kept.values())


def remove_monster(act: Act, seen: Seen) -> None:
    with acting(act) as campaign:
        kept = {each.serial: each for each in BESTIARY.load(campaign)}
        if edition_of(kept.pop(seen.serial, None)) != seen.edition:
            raise Refusal("changed-meanwhile")
        BESTIARY.store(campaign, kept.values())
