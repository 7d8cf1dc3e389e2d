from armies.models import Report
from campaign import bulk
from tests.support import domain, found, scenario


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
