"""What is kept in memory between requests is never stale, and never shown to another side."""

from types import SimpleNamespace

import pytest
from django.template import Context, Template, TemplateSyntaxError
from django.utils import translation

from armies.models import Army, Report
from campaign.models import Campaign, Domain
from sunset.memo import Memo
from tests.support import Visitor, army, domain, found, play, scenario, scouts_get


def test_a_memo_keeps_the_latest_used_within_its_weight_for_each_language():
    memo, made = Memo(6, len), []

    def ask(*words):
        for word in words:
            assert memo.get(word, lambda word=word: made.append(word) or word) == word

    ask("aaa", "bbb", "aaa", "cc", "aaa", "bbb", "far too heavy", "far too heavy", "d", "d")
    assert made == ["aaa", "bbb", "cc", "bbb", "far too heavy", "far too heavy", "d"]
    with translation.override("ru"):
        ask("d")
    assert made[-2:] == ["d", "d"]


def test_a_kept_part_sees_only_its_values_and_is_kept_for_each_side():
    calls = []

    def count():
        calls.append(1)
        return len(calls)

    part = Template("{% kept a=a n=counter %}{{ a.0 }}{{ other }} {{ n.0 }}{% endkept %}")

    def render(side, a):
        frame = SimpleNamespace(slug="war", side=side)
        return part.render(Context({"frame": frame, "a": a, "counter": [count], "other": "!"}))

    assert render("west", ["<"]) == render("west", ["<"]) == "&lt; 1"
    assert render("east", ["<"]) == "&lt; 2"
    assert render("west", ["x"]) == "x 3"
    with pytest.raises(TemplateSyntaxError, match="name=value"):
        Template("{% kept a %}{% endkept %}")


def test_the_map_follows_rows_that_change_with_no_turn_or_edit_to_show_for_it(db):
    """As they do when a backup is restored."""
    west = domain("West", "west", army("Host", "0305", route=["24.5", "3.5"]))
    campaign = found(scenario(west, domain("East", "east", army("Raiders", "1307"))))
    with scouts_get("major"):
        play(campaign)
    visitor, report = Visitor(campaign, "west", "West"), Report.objects.filter(reader__name="West")
    sighting, host = report[0].sighting, Army.objects.filter(name="Host")

    def parts():
        page = visitor.client.get(visitor.url("map")).text
        return page.split('id="markers"')[1].split("</div>")[0]

    shown = [parts()]
    for rows, change in (
        (Domain.objects.filter(name="East"), {"name": "Orient"}),
        (report, {"sighting": sighting | {"day": sighting["day"] - 1}}),
        (host, {"order": host.get().order | {"pace": "forced"}}),
        (Campaign.objects, {"first_week": 30}),
        (Campaign.objects, {"rule_changes": {"marching": {"forced_speed": "3"}}}),
    ):
        assert parts() == shown[-1]
        rows.update(**change)
        assert parts() not in shown, change
        shown.append(parts())
