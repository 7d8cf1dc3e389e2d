"""A GM's sign-in links. The GM may open one himself, so it gives no more than he has already."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.links import LIFETIME, hashed
from accounts.models import User
from campaign.locking import locked
from campaign.log import record_edit
from campaign.models import Campaign, Pass, Seat, random_token
from rulebook.refusal import Refusal


def issue_pass(campaign: Campaign, gm: User, user: User) -> str:
    """Its token, which cannot be read back later. An earlier link that is unused stops working.

    The caller holds the campaign's lock.
    """
    maker = campaign.seats.filter(user=gm, is_gm=True).first()
    # Or a GM who is removed could stay on, by links made under another GM's name.
    if maker is None or gm.confined_to is not None:
        raise Refusal("link-needs-own-sign-in")
    if gm == user:
        raise Refusal("link-for-yourself")
    token = random_token()
    campaign.passes.filter(user=user, used_at=None).delete()
    campaign.passes.create(
        user=user, maker=maker, token_hash=hashed(token), expires_at=timezone.now() + LIFETIME
    )
    record_edit(campaign, gm.username, "link-made", name=user.username)
    return token


def live_passes() -> QuerySet[Pass]:
    """Those that can still be used or that keep a browser signed in."""
    seated = Seat.objects.filter(campaign=OuterRef("campaign"), user=OuterRef("user"))
    lasting = Q(used_at__isnull=False) | Q(expires_at__gt=timezone.now())
    return Pass.objects.filter(Exists(seated), lasting)


def find_pass(token: str) -> Pass | None:
    unused = live_passes().filter(token_hash=hashed(token), used_at=None)
    return unused.select_related("user", "campaign").first()


def use_pass(link: Pass) -> None:
    """Of two requests that race, one is refused."""
    with locked(link.campaign_id) as campaign:
        if not live_passes().filter(pk=link.pk, used_at=None).update(used_at=timezone.now()):
            raise Refusal("link-spent")
        record_edit(campaign, link.user.username, "link-used")


def opened_by(pass_id: int, user: User) -> int | None:
    """The id of the campaign that a session begun by this link still opens."""
    return live_passes().filter(pk=pass_id, user=user).values_list("campaign", flat=True).first()


def end_passes(campaign_id: int, user: User, actor: str) -> None:
    """The person's links stop working, and browsers that came in by them are signed out."""
    with locked(campaign_id) as campaign:
        if campaign.passes.filter(user=user).delete()[0]:
            record_edit(campaign, actor, "links-ended", name=user.username)


def end_own_passes(user: User) -> None:
    for campaign_id in sorted(set(user.pass_set.values_list("campaign", flat=True))):
        end_passes(campaign_id, user, user.username)
