"""A campaign's address, made from its name."""

from itertools import chain, count

from django.utils.text import slugify

from campaign.models import Campaign
from rulebook.names import fold
from sunset.exchange.scenario import demo_scenario

LONGEST = 40

_LATIN = str.maketrans(
    "абвгдезийклмнопрстуфыэіґ", "abvgdeziyklmnoprstufyeig", "ъь"
) | str.maketrans(
    {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "yu", "я": "ya"}
    | {"є": "ye", "ї": "yi"}
)


def free_slug(name: str) -> str:
    """Never the demo's, since `sunset demo` prints sign-in links into whatever has that one."""
    stem = slugify(fold(name).translate(_LATIN))[:LONGEST].strip("-_") or "campaign"
    alike = Campaign.objects.filter(slug__startswith=stem).values_list("slug", flat=True)
    taken = {demo_scenario().slug, *alike}
    slugs = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(slug for slug in slugs if slug not in taken)
