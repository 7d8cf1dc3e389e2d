"""A battle's game of miniatures, as its report and its page tell of it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook import codec
from rulebook.tabletop.ages.state import Battle as Game
from rulebook.tabletop.bridge.homecoming import TableGame
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.viewer import Viewer
from sunset.words import tabletop, terms
from tabletop.bridging import posting_of


@dataclass(frozen=True)
class GameView:
    key: str
    there: bool
    """This site has the table. It may have been deleted, or the campaign imported."""
    over: bool


def game_view(viewer: Viewer, key: str) -> GameView | None:
    """None unless the battle is at a table, or has its result from one."""
    return _game(Eyes(viewer, key))


def table_pulse(eyes: Eyes) -> tuple[bool, bool] | None:
    game = _game(eyes)
    return (game.there, game.over) if game else None


def how_it_went(eyes: Eyes, game: TableGame) -> list[str]:
    """An officer's die is shown to his own side."""
    text = _("It was fought at a table, by Three Ages of Rome. Turns played: %(turns)s.")
    said = [text % {"turns": game.turns}]
    if game.winner is None or game.degree is None:
        said.append(_("The game was drawn."))
    else:
        degree = tabletop.word("ages-degree", game.degree)
        won = {"side": eyes.banner(game.winner).name, "degree": degree}
        said.append(_("The game went to “%(side)s”: %(degree)s.") % won)
    for each in (each for each in game.dice if eyes.knows(each.side)):
        text = (
            _("%(name)s was in peril, and rolled %(die)s: %(fate)s.")
            if each.total == each.die
            else _(
                "%(name)s was in peril, and rolled %(die)s, or %(total)s for the defeat: %(fate)s."
            )
        )
        name, fate = eyes.officer_name(each.side, each.officer), terms.term(each.fate, "fate")
        said.append(text % {"name": name, "die": each.die, "total": each.total, "fate": fate})
    return said


def _game(eyes: Eyes) -> GameView | None:
    if (game := eyes.fight.progress.table) is None:
        return None
    posting = posting_of(eyes.fight)
    if posting is None or posting.table is None:
        return GameView(game.key, there=False, over=False)
    return GameView(game.key, there=True, over=codec.load(Game, posting.table.state).over)
