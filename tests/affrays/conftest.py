import pytest

from tests.support import Visitor, army, domain, found, scenario


def _hero(name, **weapon):
    sheet = {"level": 6, "hp": 90, "ac": 9, "attack": 4, "save": 10, "cleaves": 6}
    return {"name": name, "hero": sheet | {"weapons": [{"damage": "1d8+20", **weapon}]}}


@pytest.fixture
def campaign(db):
    """West's two armies each have East's in range of their scouts. The Wilds have no player."""
    archer = _hero("Robin", **{"class": "ordinary"})
    west = army("Host", "0405", leader=_hero("Arthur")), army("Van", "0805", leader=archer)
    return found(
        scenario(
            domain("West", "west", *west),
            domain("East", "east", army("Дружина", "0605", leader=_hero("Илья"))),
            domain("North", "north", army("Far", "2401")),
            domain("Wilds", None),
        )
    )


@pytest.fixture
def gm(campaign):
    return Visitor(campaign, "gm")


@pytest.fixture
def west(campaign):
    return Visitor(campaign, "west", "West")
