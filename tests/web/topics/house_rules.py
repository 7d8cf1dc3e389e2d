"""House rules are public, so there is nothing to hide but the GM's pages."""

GM_ONLY = {
    *("gm:house-rules", "gm:house-rules-section"),
    *("gm:troop-types", "gm:new-troop-type", "gm:troop-type"),
}


def parts(route, campaign):
    return {
        "house-rules-section": {"section": "scouting"},
        "troop-type": {"troop": "human-bowman"},
    }.get(route.name)
