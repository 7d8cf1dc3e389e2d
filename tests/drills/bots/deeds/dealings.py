"""Treaties, handovers, captives and letters."""

from armies.models import Report
from battles.models import Captive
from campaign.ledger import balance
from campaign.models import Offer, Treaty
from tests.drills.bots.deeds import deed
from tests.drills.bots.deeds.regrouping import detachment

MOST_TREATIES = 5


def _treaties(war):
    return Treaty.objects.filter(campaign=war.campaign).order_by("pk")


def _waiting(war):
    return Offer.objects.filter(campaign=war.campaign, status="waiting").order_by("pk")


def _answer(war, offer, button):
    """Gives the reasons, if it is refused."""
    ends = offer.sender.serial, offer.recipient.serial
    key = war.key(f"offer of {offer.kind}", *ends, offer.number, offer.turn)
    who = war.players[ends[button != "withdraw"]]
    return war.attempt(who, "diplomacy", offer=key, **{button: ""})


@deed(0.15)
def offer_treaty(war):
    """Allies copy each other's reports. Ever more of them would make the year's end a bigger war
    than its start, and the two could not be compared."""
    one, other = war.two_domains()
    pair = {"first__serial": min(one, other), "second__serial": max(one, other)}
    made = _treaties(war).count() + _waiting(war).exclude(kind="units").count()
    if made < MOST_TREATIES and not _treaties(war).filter(**pair):
        pact = war.pick(["peace", "alliance", "alliance"])
        return war.send(war.players[one], "diplomacy", to=war.key("domain", other), propose=pact)


@deed(0.15)
def answer_treaty(war):
    if offer := war.pick(_waiting(war).exclude(kind="units")):
        assert _answer(war, offer, war.pick(["accept"] * 4 + ["decline", "withdraw"])) == []
        return True


@deed(0.1)
def end_treaty(war):
    if treaty := war.pick(_treaties(war).filter(last_turn=None)):
        other = war.key("domain", treaty.second.serial)
        return war.send(war.players[treaty.first.serial], "diplomacy", to=other, end=treaty.pact)


@deed(0.1)
def offer_units(war):
    giving = set(_waiting(war).filter(kind="units").values_list("sender__serial", flat=True))
    if army := war.pick(each for each in war.free_armies() if each.domain not in giving):
        to = war.key("domain", war.pick(serial for serial in war.players if serial != army.domain))
        whole = {"whole": "on", "name": war.name("Army")}
        gift = detachment(war, army) if len(army.divisions) > 1 else whole
        return war.order(army, "hand-over", to=to, **gift)


@deed(0.2)
def accept_units(war):
    """The offer falls through if the units have fought or regrouped since, and nobody moves."""
    if offer := war.pick(_waiting(war).filter(kind="units")):
        promised = {unit["serial"] for unit in offer.gift["units"]}
        going = [u for army in war.free_armies() for u in army.units if u.serial in promised]
        if _answer(war, offer, "accept"):
            offer.refresh_from_db()
            assert offer.status == "void"
            return False
        for unit in going:
            war.ledger.note("handed over", offer.sender.serial, unit.type, unit.men)
            war.ledger.note("received", offer.recipient.serial, unit.type, unit.men)
        return True


@deed(0.1)
def pass_report(war):
    """It is refused if the other has had it already, as an ally does."""
    one, other = war.two_domains()
    held = Report.objects.filter(reader__campaign=war.campaign, reader__serial=one)
    if row := held.order_by("-turn", "position").first():
        key, to = war.key("report", one, row.turn, row.position), war.key("domain", other)
        return not war.attempt(war.players[one], "pass-report", row.turn, key, to=to)


def _captives(war):
    return Captive.objects.filter(captor__campaign=war.campaign).order_by("pk")


@deed(0.2)
def free_captive(war):
    if row := war.pick(_captives(war)):
        key = war.key("captive", row.serial)
        return war.send(war.players[row.captor.serial], "captives", captive=key, free="")


@deed(0.2)
def ransom_captive(war):
    """Or exchange him, if his own domain holds one of the captor's."""
    if row := war.pick(_captives(war)):
        key, price = war.key("captive", row.serial), war.luck.randint(1, 500)
        other = _captives(war).filter(owner=row.captor, captor=row.owner).first()
        terms = {"exchange": war.key("captive", other.serial)} if other else {"ransom": price}
        war.send(war.players[row.captor.serial], "captives", captive=key, terms="", **terms)
        owner = war.players[row.owner.serial]
        [offered] = [each for each in owner.get("captives").context["ours"] if each.key == key]
        if war.campaign.switches.treasury and not other and price > balance(row.owner):
            [why] = war.attempt(owner, "captives", captive=key, accept=offered.terms)
            assert "too little" in why
            return False
        return war.send(owner, "captives", captive=key, accept=offered.terms)


@deed(0.3)
def write_letter(war):
    """To the GM, or to a neighbour at the table."""
    one = war.pick(war.players)
    to = war.pick(["gm", *(war.players[n].side for n in (one - 1, one + 1) if n in war.players)])
    return war.send(war.players[one], "conversation", to, text=war.name("Привет, letter"))


@deed(0)
def announce(war):
    return war.send(war.gm, "announcements", text=war.name("News"))
