"""The "what if" page."""

import threading
import time
from typing import Any

from django import forms
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from rulebook.armies import Officer
from rulebook.refusal import Refusal
from sunset.knowledge import armies, reports, rules, sheets, what_if
from sunset.knowledge.viewer import Viewer
from sunset.knowledge.what_if import Guess, Outlook, Supposing
from sunset.web.common.odds_grounds import SUGGESTED, OpenField, supposed_ground
from sunset.web.common.plan_form import PlanForm
from sunset.web.forms import PickField, officer_fields
from sunset.web.pages import campaign_page, posted, show, whole_number
from sunset.words.refusals import explain

REQUESTS_A_MINUTE = 10
MOST_ROWS = 20

# Odds keep a core busy for up to a few seconds, and other pages must not wait behind many.
_working = threading.Semaphore(2)


class OddsForm(forms.Form):
    def __init__(
        self, viewer: Viewer, ground: OpenField, guess: Guess, data: QueryDict | None
    ) -> None:
        super().__init__(data, prefix="odds")
        table = viewer.rules
        self.ground = ground
        self.fields = ground.fields()
        self.setting_names = list(self.fields)
        if viewer.domain is None:
            real = [(a.key, f"{a.name} ({a.domain.name})", a.key) for a in armies.armies(viewer)]
            self.fields["enemy"] = PickField(
                [("", _("The army described below"), None), *real], label=_("Enemy"), required=False
            )
        self.fields["divisions"] = forms.IntegerField(
            label=_("Divisions"),
            min_value=1,
            max_value=table.officers.leadership.most,
            initial=guess.divisions,
        )
        self.fields |= officer_fields(table.officers)
        sent = whole_number(data.get("rows"), 0) if data else 0
        self.rows = min(MOST_ROWS, max(sent, len(guess.troops) + 3))
        kinds = [("", "—"), *((troop.key, troop.name) for troop in rules.troops(viewer))]
        known = [*guess.troops, *[("", None)] * MOST_ROWS]
        for row in range(self.rows):
            self.fields[f"troop-{row}"] = forms.ChoiceField(
                label=_("Type"), choices=kinds, required=False, initial=known[row][0]
            )
            self.fields[f"count-{row}"] = forms.IntegerField(
                label=_("Units"),
                min_value=0,
                max_value=what_if.MAX_UNITS,
                required=False,
                initial=known[row][1],
            )

    def setting_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.setting_names]

    def troop_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"troop-{row}"], self[f"count-{row}"]) for row in range(self.rows)]

    def guess(self) -> Guess:
        data = self.cleaned_data
        rows = [(data[f"troop-{row}"], data[f"count-{row}"]) for row in range(self.rows)]
        troops = tuple((kind, 1 if count is None else count) for kind, count in rows if kind)
        leader = Officer(0, "", data["leadership"], data["strategy"], data["morale"])
        return Guess(troops, data["divisions"], leader, self.ground.engines(data))


@campaign_page
def odds_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    own, seen = armies.armies(viewer), reports.recent(viewer)
    query, ground = request.GET, supposed_ground(viewer.rules, request.GET)
    there = (f"{r.turn}-{r.key}" for r in seen if r.exact and r.hex == query.get("at"))
    context: dict[str, Any] = {
        "armies": own,
        "reports": seen,
        "report": query.get("report", next(there, "")),
        "ground": ground.key,
        "suggested": [(name, query[name]) for name in SUGGESTED if name in query],
    }
    if not own:
        return show(request, viewer, "battles/odds.html", **context)
    sheet = sheets.sheet(viewer, request.GET.get("army") or own[0].key)
    turn, _dash, report_key = context["report"].partition("-")
    guess = what_if.first_guess(viewer, whole_number(turn, 0) if turn else None, report_key)
    form = OddsForm(viewer, ground, guess, posted(request))
    plan = PlanForm(sheet, posted(request))
    if all([form.is_valid(), plan.is_valid()]):
        data = form.cleaned_data
        enemy, (kind, terrain) = data.get("enemy") or form.guess(), ground.setting(data)
        supposed = Supposing(sheet.army.key, enemy, kind, data["foremost"], terrain, plan.plan())
        try:
            context["outlook"] = _within_limits(viewer, supposed)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
    return show(request, viewer, "battles/odds.html", sheet=sheet, form=form, plan=plan, **context)


def _within_limits(viewer: Viewer, supposed: Supposing) -> Outlook:
    key = f"odds:{viewer.user.pk}:{int(time.time() // 60)}"
    cache.add(key, 0, timeout=120)
    if cache.incr(key) > REQUESTS_A_MINUTE:
        raise Refusal("odds-too-often", most=REQUESTS_A_MINUTE)
    if not _working.acquire(blocking=False):
        raise Refusal("odds-busy")
    try:
        return what_if.outlook(viewer, supposed)
    finally:
        _working.release()
