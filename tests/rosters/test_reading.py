"""Rosters as people write them."""

from dataclasses import asdict

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulebook.hexes import Hex
from rulebook.tables import Rules
from sunset.desk.rosters import RosterPlan, import_roster
from sunset.exchange.reading import FaultyFile
from tests.exchange.workbooks import parts_of, xlsx, zipped
from tests.rosters.support import BOWS, FOOT, HEADER, HORSE, bring, house_rules, sheet
from tests.support import act, everything_stored, stored_army

CLEAN = sheet(
    f"North,Guard,0507,Van,{HORSE},15,1,evasive,vanguard,Conn",
    f"North,Guard,0507,Body,{FOOT},30,2,evasive,main,",
    f"North,Guard,0507,Body,{BOWS},12,1,evasive,main,",
    f"West,Scouts,1203,Eyes,{HORSE},10,1,,,",
)
RUSSIAN = f"""Войска на весну

ВЛАДЕНИЕ;Армия;Гекс;Соединение;Тип войск;Численность;Кол-во;Позиция;Роль;Командир;Заметки
North;Guard;507;Van;легкая конница (люди);15;;Уклоняющаяся;АВАНГАРД;Conn;злые
north.;;;Body;ЛЁГКАЯ ПЕХОТА (ЛЮДИ);;2;;Основная армия;—
;;;;Human Bowman;12,0
Итого;;;;;87
West;Scouts;1 203;Eyes;{HORSE};10
Составил мастер
"""
MERGED = [
    HEADER.split(","),
    ["North", "Guard", 507, "Van", HORSE, 15, None, "evasive", "vanguard", "Conn"],
    [None, None, None, "Body", FOOT, 30.0, 2, None, "main"],
    [None, None, None, None, BOWS, 12],
]
SCOUTS = ["West", "Scouts", 1203, "Eyes", HORSE, 10]
FORMS = {
    "Russian": RUSSIAN.encode("cp1251"),
    "pasted": RUSSIAN.replace(";", "\t"),
    "merged": xlsx([*MERGED, SCOUTS], merged=["A2:A4", "B2:B4", "C2:C4", "D3:D4"]),
    "a sheet for each domain": xlsx(MERGED, [MERGED[0], SCOUTS]),
    "heading rows": sheet(
        *("North", ",Guard,0507,,,,,evasive", f",,,Van,{HORSE},,,,van,Conn", ",,,Body,,,,,main"),
        *(f",,,,{FOOT}", f",,,,{FOOT}", f",,,,{BOWS},12", HEADER, ",".join(map(str, SCOUTS))),
    ),
}


def armies(campaign, content):
    return [entry.after for entry in RosterPlan(campaign, content).entries]


def test_the_clean_sheet(campaign):
    guard, scouts = armies(campaign, CLEAN)
    assert (guard.domain, guard.hex, guard.stance, guard.men) == (3, Hex(5, 7), "evasive", 87)
    assert [(d.name, len(d.units), d.roles) for d in guard.divisions] == [
        ("Van", 1, {"vanguard"}),
        ("Body", 3, {"main", "rear"}),
    ]
    assert guard.leader.name == "Conn"
    assert (scouts.domain, scouts.hex, scouts.stance) == (1, Hex(12, 3), "defensive")


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_armies_of_the_clean_sheet(campaign, form):
    assert armies(campaign, FORMS[form]) == armies(campaign, CLEAN)


def test_what_is_not_read_is_listed(campaign):
    assert RosterPlan(campaign, RUSSIAN).notes == [
        "Row 9 has no unit, and is not read.",
        "Columns that are not read: “Заметки”.",
    ]


def test_a_heading_is_not_taken_for_a_total_and_what_it_cannot_give_is_noted(campaign):
    plan = bring(campaign, "West,Total\xa0War,,,,,,,,Conn", f",,0305,Van,{FOOT}")
    assert stored_army(campaign, "Total War").men == 30
    assert plan.notes == ["“Total War”: “Conn” has no units, and is left out."]


GOOD = f"North,Guard,0507,Van,{FOOT},30"


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ([], "There are no units below the header."),
        ([f",Guard,0507,Van,{FOOT}"], "Row 2, domain: This is required"),
        ([GOOD, f"South,,0507,Van,{FOOT}"], "Row 3, army: This is required"),
        ([f"North,{'a' * 81},0507,Van,{FOOT}"], "Row 2, army: A name may be 80"),
        ([f"North,Guard,,Van,{FOOT}"], "Row 2, “Guard”: A new army needs a hex."),
        ([f"North,Guard,0909,Van,{FOOT}"], "Row 2, hex: Hex 0909 is water"),
        ([f"North,Guard,9909,Van,{FOOT}"], "Row 2, hex: Hex 9909 is off the map"),
        ([f"North,Guard,05.июл,Van,{FOOT}"], "Row 2, hex: “05.июл” is not the name of a hex"),
        ([GOOD, f",,508,,{FOOT}"], "Row 3, hex: “508” disagrees with “0507” (Row 2, hex)."),
        (["North,Guard,0507,Van,human bowmen"], "Did you mean “Human bowman”?"),
        (["North,Guard,0507,Van,тяж. пехота"], "Did you mean “Тяжёлая пехота (люди)”?"),
        (["North,Guard,0507,Van,легкая пехота"], "Did you mean “Лёгкая пехота (люди)”?"),
        (["North,Guard,0507,Van,ghosts"], "“ghosts” is not known. The template lists"),
        ([GOOD, ",,,,,30"], "Row 3, type: This is required"),
        (["North,Guard,0507,Van", GOOD], "Row 2, type: This is required"),
        ([GOOD + "0"], "Row 2, men: A full unit of this type has 30 men, and this row has 300"),
        ([GOOD + ".5"], "Row 2, men: “30.5” is not a whole number"),
        ([GOOD + ",0"], "Row 2, count: “0” is not a whole number"),
        ([GOOD + ",4001"], "Row 2, count: 4001 is too many"),
        ([GOOD + ",4000", GOOD], "Row 2, “Guard”: An army may have 4000 units"),
        ([GOOD + ",4000"] * 13, "Row 14: A campaign may have 2000 armies and 50000 units"),
        ([f"N,G,0507,{n},{FOOT}" for n in range(101)], "100 divisions at most"),
        ([f"D{n},G,0507,Van,{FOOT}" for n in range(99)], "Row 100: The campaign has as many"),
        ([GOOD + ",,sly"], "Row 2, stance: “sly” is not known. The choices are: offensive,"),
        ([GOOD + ",,,flank"], "Row 2, role: “flank” is not known"),
        ([GOOD + ",,,,Ann", GOOD + ",,,,Bo"], "Row 3, commander: “Bo” disagrees with “Ann”"),
        ([f"N,G,0507,{n},{FOOT},,,,main" for n in "abc"], "Row 2, “G”: An army of 3 divisions"),
    ],
)
def test_a_fault_names_its_row_and_cause_and_nothing_is_stored(campaign, rows, fault):
    before = everything_stored()
    with pytest.raises(FaultyFile) as refused:
        bring(campaign, *rows)
    [only] = refused.value.faults
    assert fault in only
    assert everything_stored() == before


def test_several_faults_are_given_at_once(campaign):
    with pytest.raises(FaultyFile) as refused:
        bring(campaign, "North,Guard,0909,Van,ghosts,x", f",,0909,,{FOOT}", f"N,Lost,,Van,{FOOT}")
    places = [fault.split(":")[0] for fault in refused.value.faults]
    assert places == ["Row 2, hex", "Row 2, type", "Row 2, men", "Row 4, “Lost”"]


def own_type(rules: Rules, key, **changes):
    troop = asdict(rules.troops[FOOT]) | {"key": key, "name": "Trolls", "name_ru": "Тролли"}
    return {key: troop | {"br": "1", **changes}}


def test_the_gms_own_types_are_known_by_name(campaign):
    house_rules(campaign, troops=own_type(campaign.rules, "own-1"))
    bring(campaign, "North,Guard,0507,Van,тролли")
    assert stored_army(campaign, "Guard").units[0].type == "own-1"


def test_a_name_that_two_types_share_is_refused(campaign):
    rules = campaign.rules
    house_rules(campaign, troops=own_type(rules, "own-1") | own_type(rules, "own-2"))
    with pytest.raises(FaultyFile, match="Write one of their keys: own-1, own-2"):
        bring(campaign, "North,Guard,0507,Van,Trolls")


DAMAGE = settings(
    max_examples=120,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
SCRAPS = st.binary(max_size=3) | st.sampled_from([b'"', b";", b",", b"\n", b"-1", b"9" * 12, b"<"])
CUTS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 12), SCRAPS), min_size=1, max_size=4)


def damaged(content, cuts):
    for at, length, scrap in cuts:
        at %= len(content) + 1
        content = content[:at] + scrap + content[at + length :]
    return content


def read_or_refused(campaign, content):
    try:
        assert all(army.men for army in armies(campaign, content))
    except FaultyFile as faulty:
        assert faulty.faults
        assert all(0 < len(fault.encode()) < 600 and "\0" not in fault for fault in faulty.faults)


@DAMAGE
@given(st.sampled_from([CLEAN.encode(), FORMS["Russian"], RUSSIAN.encode("utf-16")]), CUTS)
def test_damaged_text_is_read_or_clearly_refused(campaign, content, cuts):
    read_or_refused(campaign, damaged(content, cuts))


@DAMAGE
@given(st.sampled_from([None, *["xl/worksheets/sheet1.xml"] * 3, "xl/workbook.xml"]), CUTS)
def test_a_damaged_workbook_is_read_or_clearly_refused(campaign, part, cuts):
    parts = parts_of(FORMS["merged"])
    inside = part and zipped(parts | {part: damaged(parts[part], cuts)})
    read_or_refused(campaign, inside or damaged(FORMS["merged"], cuts))


def test_a_failure_while_storing_leaves_nothing(campaign, monkeypatch):
    monkeypatch.setattr("sunset.desk.armies.record_edit", None)
    before = everything_stored()
    with pytest.raises(TypeError):
        import_roster(act(campaign), CLEAN)
    assert everything_stored() == before
