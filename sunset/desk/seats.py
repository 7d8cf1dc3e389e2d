"""The GM's changes to the seats, and who is told of them.

A seat is not of any one turn, so only a change that reaches the orders names the coming one.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from accounts.models import User
from armies.store import load_armies
from campaign import passes, seats
from campaign.locking import Act, acting, locked
from campaign.log import record_edit
from campaign.models import Campaign, Domain, Invitation, Seat
from campaign.seats import Offer, described
from rulebook.armies import Order
from rulebook.refusal import Refusal
from sunset.desk.armies import store_change
from sunset.notify import inbox


def invite(act: Act, wanted: Offer) -> None:
    with locked(act.campaign_id) as campaign:
        record_edit(campaign, act.actor, "invited", **described(seats.offer(campaign, wanted)))


def invite_first_player(act: Act, serial: int) -> None:
    with locked(act.campaign_id) as campaign:
        record_edit(campaign, act.actor, "invited", **described(seats.invite(campaign.pk, serial)))


def withdraw(act: Act, tokens: Iterable[str]) -> None:
    with locked(act.campaign_id) as campaign:
        for invitation in campaign.invitations.filter(token__in=list(tokens)):
            record_edit(campaign, act.actor, "invitation-withdrawn", **described(invitation))
            invitation.delete()


def accept(invitation: Invitation, user: User) -> None:
    with locked(invitation.campaign_id):
        campaign = seats.accept(invitation, user)
        shared = campaign.seats.filter(domain=invitation.domain).exclude(user=user).exists()
        told = {None, invitation.domain if shared else None}
        _tell(campaign, told, "seat-filled", name=user.username, **described(invitation))


def remove(act: Act, seat_id: int) -> None:
    with locked(act.campaign_id) as campaign:
        _remove(campaign, act.actor, _held(campaign, seat_id))


def replace_player(act: Act, seat_id: int, clear_orders: bool) -> None:
    """He is out at once, and his seat is offered afresh."""
    with acting(act) as campaign:
        seat = _held(campaign, seat_id)
        domain = seat.domain
        if domain is None or seat.until:
            raise Refusal("seat-gone")
        _remove(campaign, act.actor, seat)
        # He may have been the one to pass such a link on.
        withdraw(act, domain.invitation_set.values_list("token", flat=True))
        invite(act, Offer(domain.serial))
        if clear_orders:
            _clear_orders(campaign, act.actor, domain)
        code = "orders-cleared" if clear_orders else "orders-kept"
        record_edit(campaign, act.actor, code, domain=domain.serial)


def set_end(act: Act, seat_id: int, until: datetime | None) -> None:
    """Move a stand-in's end or, with None, make him a player of the domain."""
    with locked(act.campaign_id) as campaign:
        seat = _held(campaign, seat_id)
        if seat.until == until:
            return
        if seat.until is None:
            raise Refusal("seat-gone")
        before, seat.until = described(seat), until
        seat.save(update_fields=["until"])
        name, after = seat.user.username, described(seat)
        record_edit(campaign, act.actor, "seat-changed", before=before, after=after, name=name)
        _tell(campaign, {seat.domain}, "seat-filled", name=name, **after)


def make_link(act: Act, gm: User, seat_id: int) -> str:
    """A sign-in link's token. Every seat that the link opens is told."""
    with locked(act.campaign_id) as campaign:
        user = _held(campaign, seat_id).user
        token = passes.issue_pass(campaign, gm, user)
        told = {seat.domain for seat in campaign.seats.filter(user=user) if not seat.is_spectator}
        _tell(campaign, told, "link-made", name=user.username, gm=gm.username)
        return token


def end_links(act: Act, seat_id: int) -> None:
    with locked(act.campaign_id) as campaign:
        passes.end_passes(campaign.pk, _held(campaign, seat_id).user, act.actor)


def _held(campaign: Campaign, seat_id: int) -> Seat:
    seat = campaign.seats.filter(pk=seat_id).first()
    if seat is None:
        raise Refusal("seat-gone")
    return seat


def _remove(campaign: Campaign, actor: str, seat: Seat) -> None:
    seats.unseat(campaign, seat, actor)
    if not seat.is_spectator:
        _tell(campaign, {seat.domain}, "seat-removed", name=seat.user.username, **described(seat))


def _clear_orders(campaign: Campaign, actor: str, domain: Domain) -> None:
    for army in load_armies(campaign, domain.serial):
        store_change(campaign, actor, army, replace(army, order=Order()))
    domain.ready_turn = domain.acted_turn = 0
    domain.save(update_fields=["ready_turn", "acted_turn"])


def _tell(campaign: Campaign, told: set[Domain | None], code: str, /, **said: object) -> None:
    inbox.send(inbox.lasting(inbox.message(campaign, to, code, **said)) for to in told)
