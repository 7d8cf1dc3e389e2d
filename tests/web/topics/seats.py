from accounts.people import account_named
from campaign import seats
from campaign.seats import Offer
from sunset.desk import seats as desk
from tests.support import act

GM_ONLY = {"gm:setup", "gm:campaign-name"}
PUBLIC = {"pass"}


def furnish_later(campaign, other):
    """Who else sits at the table is the GM's business."""
    if other:
        for name, offer in (("second of East", Offer(2)), ("onlooker", Offer())):
            desk.accept(seats.offer(campaign, offer), account_named(name))
        east = campaign.seats.get(user__username="east")
        desk.make_link(act(campaign), account_named("gm"), east.pk)
