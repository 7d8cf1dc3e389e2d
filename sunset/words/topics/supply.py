"""Supply, foraging and hunger."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "too-hungry-to-force": _(
        "“%(army)s” is hungry, and cannot make a forced march. Choose the normal pace."
    ),
}
