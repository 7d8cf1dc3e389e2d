import json
from argparse import ArgumentParser
from typing import Any

from sunset.exchange.turn_json import turn_json
from sunset.management.base import SiteCommand, campaign_named, ready_database
from sunset.turns.play import run_turn


class Command(SiteCommand):
    help = "Plays a campaign's coming turn now."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--turn", type=int, help="play only if this is the coming turn")
        parser.add_argument("--json", action="store_true", help="print the GM's view of the turn")

    def handle(self, *args: Any, slug: str, turn: int | None, **options: Any) -> None:
        ready_database()
        campaign = campaign_named(slug)
        wanted = campaign.turn if turn is None else turn
        played = run_turn(campaign.pk, wanted)
        if played:
            view = turn_json(played)
            said = (
                f"Played turn {wanted} of {slug}. Scouting rolls: {len(view['scouting'])}. "
                f"Meetings: {len(view['meetings'])}."
            )
        else:
            campaign.refresh_from_db()
            said = f"Nothing played: the coming turn of {slug} is {campaign.turn}, not {wanted}."
            view = {"played": False, "coming_turn": campaign.turn, "message": said}
        self.stdout.write(json.dumps(view, ensure_ascii=False) if options["json"] else said)
