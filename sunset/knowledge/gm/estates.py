"""Every estate as it truly stands: its invaders, its occupier and the strongholds that hold out."""

from dataclasses import dataclass
from fractions import Fraction

from django.http import Http404

from campaign.keeps import load_keeps
from campaign.maps import owners_of
from campaign.treaties import load_treaties
from rulebook.realm import occupation
from rulebook.realm.estates import Claim, Estate
from rulebook.realm.provinces import with_bare
from rulebook.realm.state import Holdings, Realm
from sunset.desk.bench import Seen, edition_of
from sunset.knowledge.frontiers import stored_estates
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Banner, Viewer


@dataclass(frozen=True)
class Invader:
    domain: Banner
    armies: tuple[str, ...]
    invaders_gp: int
    defenders_gp: int
    per_family: Fraction | None
    enough: bool


@dataclass(frozen=True)
class Holdout:
    name: str
    hex: str
    holder: Banner
    hidden: bool


@dataclass(frozen=True)
class TrueLand:
    land: Banner
    estate: Estate
    seen: Seen
    lord: Banner
    occupier: Banner | None
    family_gp: int
    invaders: tuple[Invader, ...]
    holdouts: tuple[Holdout, ...]
    claim: Claim | None


def true_lands(viewer: Viewer) -> list[TrueLand]:
    require_true_view(viewer)
    campaign, rules, banners, live = viewer.campaign, viewer.rules, viewer.banners, viewer.domains
    estates = with_bare(viewer.once(stored_estates), live).values()
    realm = Holdings(
        Realm(estates=tuple(estates), keeps=load_keeps(campaign)), owners_of(live.values())
    )
    treaties = load_treaties(campaign)
    present = occupation.armies_by_estate(viewer.armies, realm)
    holding_out = occupation.holdouts(realm, treaties)

    def invader(estate: Estate, weight: occupation.Weight) -> Invader:
        return Invader(
            banners[weight.invader],
            tuple(army.name for army in present[estate.domain] if army.domain == weight.invader),
            weight.invaders_gp,
            weight.defenders_gp,
            Fraction(weight.excess, estate.families) if estate.families else None,
            occupation.prevailing(estate, [weight], rules) is not None,
        )

    def view(estate: Estate) -> TrueLand:
        weights = occupation.weigh(estate.lord, present[estate.domain], treaties, rules)
        keeps = holding_out[estate.domain]
        return TrueLand(
            land=banners[estate.domain],
            estate=estate,
            seen=Seen(estate.domain, edition_of(estate)),
            lord=banners[estate.lord],
            occupier=banners.get(estate.occupier or 0),
            family_gp=rules.conquest.occupation_gp[estate.settled],
            invaders=tuple(invader(estate, weight) for weight in weights),
            holdouts=tuple(
                Holdout(keep.name, viewer.land.name(keep.hex), banners[keep.domain], keep.hidden)
                for keep in keeps
            ),
            claim=occupation.claim_on(estate, keeps) if estate.occupier in live else None,
        )

    return [view(each) for each in estates if each.domain in live or each.lord in live]


def true_land(viewer: Viewer, key: str) -> TrueLand:
    for each in true_lands(viewer):
        if each.land.key == key:
            return each
    raise Http404


def claims(viewer: Viewer) -> list[TrueLand]:
    """The conquests that wait for the GM's word."""
    if not any(each.occupier for each in viewer.once(stored_estates)):
        return []
    return [each for each in true_lands(viewer) if each.claim]
