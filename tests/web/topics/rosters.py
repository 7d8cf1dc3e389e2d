from tests.web.visiting import get

GM_ONLY = {"gm:import-roster", "gm:roster-template-csv", "gm:roster-template-xlsx"}


def visits(west):
    yield get(west, "roster-csv")
    yield get(west, "roster-xlsx")
