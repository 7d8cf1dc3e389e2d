from dataclasses import replace

from armies.models import Army, Report
from armies.store import load_armies, save_armies
from campaign import bulk
from rulebook.armies import Order
from rulebook.hexes import Hex
from tests.support import army, domain, found, scenario


def test_rows_are_stored_in_order_as_django_itself_would_store_them(db):
    reader = found(scenario(domain("West", "west"))).domains.get()
    odd = {"name": "Орда '%s' \\ \" 🐎", "men": [1, None, 2**40], "true": False}
    same = {"turn": 1, "reader_id": reader.pk, "day": 7, "covered": []}
    rows = [
        same | {"position": 2, "sighting": odd, "true": True, "era": 1, "battle": "'%"},
        same | {"position": 1, "sighting": "text", "true": False},
    ]
    bulk.insert(Report, [])
    bulk.insert(Report, rows)
    Report.objects.bulk_create(Report(**row) for row in rows)
    stored = [row[1:] for row in Report.objects.order_by("pk").values_list()]
    assert len(stored) == 4
    assert stored[:2] == stored[2:]


def test_an_army_that_is_saved_again_keeps_its_row_and_no_other_changes(db):
    west = domain("West", "west", army("Host", "0305"), army("Guard", "0306"))
    campaign = found(scenario(west))
    (host, guard), ids = load_armies(campaign), set(Army.objects.values_list("pk", "serial"))
    moved = replace(host, name="Орда", hex=Hex(4, 6), limit_waived=True, order=Order(hold=True))
    save_armies(campaign, [moved])
    assert load_armies(campaign) == [moved, guard]
    assert set(Army.objects.values_list("pk", "serial")) == ids
