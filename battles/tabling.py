"""A battle's side of being fought with miniatures. The table's side is `tabletop.bridging`."""

from battles import closing
from battles.fight import Fight, Progress
from battles.models import Battle
from rulebook import codec
from rulebook.refusal import Refusal
from rulebook.tabletop.ages.outcome import Outcome
from rulebook.tabletop.bridge.homecoming import TableGame, homecoming
from rulebook.tabletop.bridge.muster import Muster


def send_away(fight: Fight, table: str) -> None:
    """It is held meanwhile. Rounds already fought wait for its recall; a result is dropped."""
    fight.require_here()
    row = fight.row
    if not fight.under_way:
        fight.start_over()
        row.stage = Battle.Stage.DEPLOYING
    fight.progress.table = TableGame(table, row.held)
    row.held, row.due_at = True, None
    fight.note("tabled")


def call_back(fight: Fight) -> None:
    """It goes on from where it stood."""
    fight.row.held, fight.progress.table = game_of(fight).held, None
    fight.note("recalled")
    if not fight.row.held:
        fight.advance()


def take_result(fight: Fight, mustered: Muster, ended: Outcome) -> None:
    """The battle then awaits review, with an aftermath and no log."""
    game, row = game_of(fight), fight.row
    attacker, table = fight.machine.field.attacker, fight.rules.battle
    aftermath, dice = homecoming(fight.setup, mustered, ended, attacker, table, fight.dice_key)
    played = TableGame(game.key, game.held, ended.turns, aftermath.winner, ended.degree, dice)
    fight.progress = Progress(fight.progress.grips, waiting=[], over=True, table=played)
    fight.forget_replay()
    row.stage, row.held = Battle.Stage.REVIEW, game.held
    row.log, row.aftermath, row.retreats = [], codec.dump(aftermath), []
    closing.foresee(fight)  # Refuses now what could not be published later.
    fight.note("returned")


def game_of(fight: Fight) -> TableGame:
    if not fight.under_way or fight.progress.table is None:
        raise Refusal("bridge-not-at-table")
    return fight.progress.table
