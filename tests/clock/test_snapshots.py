"""Each turn keeps the game as it stood before."""

from armies.store import load_armies
from battles.store import open_battles
from rulebook import codec
from rulebook.meetings import Meeting
from tests.support import armies_in, army, domain, found, play, scenario


def test_a_snapshot_holds_the_state_before_its_turn(db):
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0505", route=["0705"], stance="offensive")),
            domain("East", "east", army("Дружина", "0705", stance="offensive")),
        )
    )
    start = load_armies(campaign)
    first = play(campaign).turn
    armies, battles = load_armies(campaign), open_battles(campaign)
    assert armies != start and battles
    second = play(campaign).turn

    for turn, expected in [
        (first, (1, 1, "2027-03-06T20:00:00Z", start, [])),
        (second, (2, 8, "2027-03-13T20:00:00Z", armies, battles)),
    ]:
        turn.snapshot.refresh_from_db()
        state = turn.snapshot.state
        assert turn.snapshot.version == 2
        assert expected == (
            state["campaign"]["turn"],
            state["campaign"]["day"],
            state["clock"]["deadline"],
            armies_in(state),
            codec.load(list[Meeting], [row["meeting"] for row in state["open_battles"]]),
        )
        assert [each["name"] for each in state["domains"]] == ["West", "East"]
