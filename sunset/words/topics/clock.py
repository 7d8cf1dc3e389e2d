"""What the clock tells the GM."""

from django.utils.translation import gettext_lazy as _

MESSAGES = {
    "battle-failed": _(
        "The battle in %(hex)s could not go on, and nothing was changed. The site will keep "
        "trying. The host can find the cause in the server's log."
    ),
}
