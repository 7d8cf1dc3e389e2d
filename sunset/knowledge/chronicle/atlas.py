"""The true map of a played turn, with the borders and strongholds that it had."""

from dataclasses import replace

from campaign.models import Snapshot, Turn
from rulebook.hexes import Hex
from sunset.knowledge import opened
from sunset.knowledge.geography import Geography, StrongholdView, Territory, geography
from sunset.knowledge.viewer import Viewer


def geography_of(viewer: Viewer, turn: Turn) -> Geography:
    then = opened.true_view(viewer).at(turn)
    stored = Snapshot.objects.filter(turn=turn).values_list("state__domains", "state__strongholds")
    domains, strongholds = stored.get()
    standing = {row["serial"]: row["hexes"] for row in domains if not row.get("removed")}
    return replace(
        geography(then),
        territories=tuple(
            Territory(then.banners[serial], frozenset(Hex(*place) for place in hexes))
            for serial, hexes in standing.items()
        ),
        strongholds=tuple(
            StrongholdView(
                name=row["name"],
                at=Hex(row["column"], row["row"]),
                domain=then.banners[row["domain"]],
                value=row["value"],
                hidden=row["hidden"],
            )
            for row in strongholds or ()
            if row["domain"] in standing
        ),
        noted=(),
    )
