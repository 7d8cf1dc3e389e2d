"""What all of the GM's changes share."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "battle-hex-lost": _(
        "A battle is being fought in %(hex)s, so that hex must stay as land. "
        "Publish or void the battle first."
    ),
    "campaign-ended": _("The campaign has ended, so nothing more can be ordered."),
    "domain-name-taken": _("There is already a domain named “%(name)s”."),
    "map-without-land": _("A map needs at least one hex of land."),
    "no-such-domain": _("That domain is no longer in the campaign."),
    "too-many-domains": _("The campaign has as many domains as it may: %(most)s."),
    "turn-awaits-approval": _(
        "Nothing was saved: the deadline has passed, and turn %(turn)s is with the GM for approval."
    ),
    "upload-gone": _("That file is no longer kept. Choose it again."),
}
