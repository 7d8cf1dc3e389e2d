"""The map editor. Its page keeps the work, so everything sent from it is answered in JSON."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from campaign.notes import MAX_NOTE
from rulebook import mapmaking
from rulebook.hexmap import WATER, HexMap
from rulebook.names import MAX_NAME
from rulebook.refusal import Refusal
from sunset.desk import underlay
from sunset.desk.drafts import Draft, Saved, save_draft
from sunset.desk.strongholds import MAX_VALUE
from sunset.exchange import map_drafts
from sunset.exchange.reading import FaultyFile, Node
from sunset.exchange.scenario_map import MAX_HEXES, MAX_SIDE
from sunset.knowledge.gm import land
from sunset.knowledge.viewer import Viewer
from sunset.web.drawing.shapes import extent
from sunset.web.pages import campaign_page, show, whole_number
from sunset.words.refusals import explain

TOOLS = {
    "move": pgettext_lazy("tool", "Move"),
    "terrain": pgettext_lazy("tool", "Terrain"),
    "owner": pgettext_lazy("tool", "Borders"),
    "road": gettext_lazy("Road"),
    "river": gettext_lazy("River"),
    "label": pgettext_lazy("tool", "Label"),
    "hold": pgettext_lazy("tool", "Stronghold"),
    "note": pgettext_lazy("tool", "Note"),
    "picture": pgettext_lazy("tool", "Picture"),
    "sheet": pgettext_lazy("tool", "Map"),
}
LIMITS = {
    "side": MAX_SIDE,
    "hexes": MAX_HEXES,
    "name": MAX_NAME,
    "note": MAX_NOTE,
    "value": MAX_VALUE,
    "megabytes": underlay.MAX_BYTES // 10**6,
    "megapixels": underlay.MAX_PIXELS // 10**6,
}


@campaign_page
def editor(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method == "POST":
        return _save(request, viewer)
    return show(
        request,
        viewer,
        "map_editor/page.html",
        state=land.editor_state(viewer),
        terrains=[*viewer.rules.terrain, WATER],
        tools=TOOLS,
        limits=LIMITS,
        setting_up=viewer.campaign.setting_up,
    )


@campaign_page
def generated(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A made-up map for the editor. It stores nothing."""
    asked = request.GET
    size = {key: whole_number(asked.get(key, "30"), 0) for key in ("columns", "rows")}
    node = Node({**asked.dict(), **size}, "")
    try:
        grid = map_drafts.read_size(node)
        shape = node["shape"].choice(mapmaking.SEA_SHARES, "coast")
        climate = node["climate"].choice(mapmaking.CLIMATES, "temperate")
    except FaultyFile as faulty:
        return _refused(str(faulty))
    made = mapmaking.generate(grid.columns, grid.rows, asked.get("seed", ""), shape, climate)
    return JsonResponse({"map": map_drafts.dump_draft(Draft(made, (), {}, (), {}))})


@campaign_page
def picture(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        content, media_type = land.picture(viewer)
        return HttpResponse(content, content_type=media_type)
    if "remove" in request.POST:
        underlay.remove_underlay(viewer.campaign.pk)
        return JsonResponse({"picture": None})
    # The editor's map may not be the size of the stored one yet.
    columns = whole_number(request.POST.get("columns"), viewer.land.columns)
    rows = whole_number(request.POST.get("rows"), viewer.land.rows)
    room = extent(min(columns, MAX_SIDE), min(rows, MAX_SIDE))
    content = _file(request, "picture", underlay.MAX_BYTES)
    try:
        placement = underlay.lay_underlay(viewer.campaign.pk, content, room)
    except Refusal as refusal:
        return _refused(explain(refusal))
    return JsonResponse({"picture": asdict(placement)})


def _save(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The draft comes as a file, since a large map would pass Django's limit on a form's fields."""
    try:
        sent = map_drafts.read_submission(
            _file(request, "draft", map_drafts.MAX_BYTES), viewer.rules
        )
        saved = save_draft(viewer.campaign.pk, viewer.user.username, sent)
    except FaultyFile as faulty:
        return _refused(str(faulty))
    except Refusal as refusal:
        if refusal.code != "map-changed-meanwhile":
            return _refused(explain(refusal))
        viewer.refresh()
        return JsonResponse({"error": explain(refusal), **land.editor_state(viewer)}, status=409)
    viewer.refresh()
    moved = _moved(saved, saved.draft.land)
    return JsonResponse({"moved": moved, **land.editor_state(viewer, saved.draft)})


def _moved(saved: Saved, grid: HexMap) -> list[str]:
    sentences = (
        (_("Armies moved to the nearest land: %(list)s."), saved.armies),
        (_("Strongholds moved to the nearest land: %(list)s."), saved.holds),
    )
    return [
        sentence % {"list": ", ".join(f"{each.name} → {grid.name(each.hex)}" for each in moved)}
        for sentence, moved in sentences
        if moved
    ]


def _file(request: HttpRequest, name: str, most: int) -> bytes:
    """No more of it than shows that it is too large."""
    file = request.FILES.get(name)
    return bytes(file.read(most + 1)) if file else b""


def _refused(error: str) -> HttpResponse:
    return JsonResponse({"error": error}, status=400)
