import json
from argparse import ArgumentParser
from typing import Any

from sunset.exchange.turn_json import turn_json
from sunset.management.base import SiteCommand, campaign_named, ready_database
from sunset.turns.approval import hold_turn
from sunset.turns.play import run_turn
from sunset.turns.rehearsal import rehearsal


class Command(SiteCommand):
    help = "Plays a campaign's coming turn now."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--turn", type=int, help="play only if this is the coming turn")
        parser.add_argument("--json", action="store_true", help="print the GM's view of the turn")
        parser.add_argument(
            "--approve", action="store_true", help="play it even if turns wait for approval"
        )

    def handle(self, *args: Any, slug: str, turn: int | None, **options: Any) -> None:
        ready_database()
        campaign = campaign_named(slug)
        wanted = campaign.turn if turn is None else turn
        if campaign.approve_turns and not options["approve"] and hold_turn(campaign.pk, wanted):
            with rehearsal(campaign.pk) as foreseen:
                view = turn_json(foreseen) | {"awaits_approval": True}
            said = f"Turn {wanted} of {slug} waits for approval. Give it with --approve."
        elif played := run_turn(campaign.pk, wanted):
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
