"""What each button of a fight's page does, and who may press it."""

from django.http import QueryDict
from msgspec.structs import replace

from rulebook.forays.bout import Bout
from rulebook.forays.steps import Halt, Meddling, Remark
from rulebook.forays.tactics import choose
from rulebook.refusal import Refusal
from sunset.knowledge.bouts.choices import deed_of
from sunset.knowledge.bouts.witness import Witness
from sunset.web.common.bout_forms import CorrectionForm, DeedForm
from sunset.web.pages import whole_number

WINNERS = {"0": 0, "1": 1, "nobody": None}


def apply(bout: Bout, eyes: Witness, sent: QueryDict, form: DeedForm | CorrectionForm) -> None:
    """`form` is valid. After a refusal the bout must not be saved."""
    what, _colon, which = sent.get("do", "").partition(":")
    moment = whole_number(sent.get("moment"), -1)
    # One address may serve several fights in turn, and each counts its moments from 0.
    if sent.get("fight", bout.setup.label) != bout.setup.label:
        raise Refusal("fight-moved-on")
    if what in ("undo", "finish", "end", "correct") and not eyes.is_gm:
        raise Refusal("only-the-gm-in-a-fight")
    if what == "undo":
        bout.undo(moment)
        _remark(bout, Meddling.UNDID)
        return
    if what not in ("hand", "auto") and moment != bout.play.moment:
        raise Refusal("fight-moved-on")
    if (band := bout.waits_for) is None:
        raise Refusal("fight-is-over")
    if what in ("hand", "auto"):
        _hand_over(bout, eyes, which, by_hand=what == "hand")
    elif what == "finish":
        _remark(bout, Meddling.FINISHED)
        bout.finish()
    elif what == "end" and sent.get("winner") in WINNERS:
        bout.take(moment, Halt(WINNERS[str(sent["winner"])]))
    elif what == "end":
        raise Refusal("name-the-winner")
    elif isinstance(form, CorrectionForm):
        bout.take(moment, form.correction())
    else:
        _act(bout, eyes, band, sent.get("do", ""), form)


def _act(bout: Bout, eyes: Witness, band: int, key: str, form: DeedForm) -> None:
    men, dice = form.cleaned_data["men"], form.cleaned_data["dice"]
    if not eyes.commands(band):
        raise Refusal("not-your-fighter")
    if dice and not eyes.is_gm:
        raise Refusal("only-the-gm-in-a-fight")
    deed = choose(bout.fray) if key == "tactic" else deed_of(key)
    if deed is None:
        raise Refusal("no-such-deed")
    if _meddles(eyes, band):
        _remark(bout, Meddling.CHOSE, band)
    men = deed.men if key == "tactic" else men
    bout.take(bout.play.moment, replace(deed, men=men, dice=dice))


def _hand_over(bout: Bout, eyes: Witness, which: str, by_hand: bool) -> None:
    bands = [band for band in eyes.own if which in ("all", str(band))]
    if not bands:
        raise Refusal("not-your-fighter")
    for band in bands:
        if (band in bout.play.by_hand) != by_hand and _meddles(eyes, band):
            _remark(bout, Meddling.TOOK if by_hand else Meddling.LEFT, band)
    bout.hand_over(bands, by_hand)


def _meddles(eyes: Witness, band: int) -> bool:
    """It is the GM, even if he looks through a domain's eyes, and the band is not his own."""
    return not eyes.viewer.is_player and eyes.bands[band].domain is not None


def _remark(bout: Bout, what: Meddling, band: int | None = None) -> None:
    bout.fray.take(Remark(what, band))
    bout.play.steps = list(bout.fray.steps)
