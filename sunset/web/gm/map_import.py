"""Importing a map: the file, then a preview with the choices, then the change."""

from dataclasses import dataclass
from itertools import islice

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from campaign.models import Upload
from campaign.uploads import keep_upload, kept_upload
from rulebook.hexes import Hex
from rulebook.hexmap import WATER
from rulebook.refusal import Refusal
from sunset.desk.map_import import UPLOAD_KIND, foresee, import_map
from sunset.exchange.cells import MAX_UNPACKED
from sunset.exchange.maps import summary
from sunset.exchange.maps.building import BuiltMap, Choices, build
from sunset.exchange.maps.draft import Draft, short
from sunset.exchange.maps.files import read_map_file
from sunset.exchange.reading import MAX_BYTES, FaultyFile
from sunset.exchange.scenario_map import MAX_HEXES
from sunset.knowledge.geography import Geography
from sunset.knowledge.viewer import Viewer
from sunset.web.drawing.ground import ground
from sunset.web.drawing.shapes import outline
from sunset.web.gm.map_import_forms import MapFileForm, Match, MatchingForm
from sunset.web.pages import campaign_page, go, is_fragment, posted, show, submit
from sunset.words.refusals import explain

NOTES_SHOWN = 30
MARKS_A_TILE = 40


@dataclass(frozen=True)
class KindRow:
    match: Match
    places: list[Hex]

    @property
    def outline(self) -> str:
        return outline(self.places)

    @property
    def marked(self) -> list[Hex]:
        """Some hexes to write a nameless tile's number in, since its terrain tells nothing yet."""
        nameless = self.match.word[:1] == "#" and self.match.word[1:].isdigit()
        return self.places[:: len(self.places) // MARKS_A_TILE + 1] if nameless else []


@campaign_page
def import_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if "upload" not in request.GET:
        return _upload_page(request, viewer)
    try:
        upload = kept_upload(viewer.campaign, UPLOAD_KIND, request.GET["upload"])
        draft = read_map_file(bytes(upload.content))
    except (Refusal, FaultyFile) as fault:
        if is_fragment(request):
            return HttpResponseClientRefresh()
        messages.error(request, explain(fault) if isinstance(fault, Refusal) else str(fault))
        return go(viewer, "import-map")
    return _preview_page(request, viewer, upload, draft)


def _upload_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = MapFileForm(posted(request), request.FILES if request.method == "POST" else None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        content = file.read(MAX_BYTES + 1)
        try:
            build(read_map_file(content), Choices())
        except FaultyFile as faulty:
            form.add_error("file", list(faulty.faults))
        else:
            token = keep_upload(viewer.campaign, UPLOAD_KIND, short(file.name), content)
            return go(viewer, "import-map", query=f"?upload={token}")
    limits = {"size": MAX_BYTES // 10**6, "unpacked": MAX_UNPACKED // 10**6, "hexes": MAX_HEXES}
    return show(request, viewer, "gm/map_import.html", form=form, limits=limits, most=MAX_BYTES)


def _preview_page(
    request: HttpRequest, viewer: Viewer, upload: Upload, draft: Draft
) -> HttpResponse:
    form = MatchingForm(draft, viewer.rules, posted(request))
    try:
        built = build(draft, form.choices())
    except FaultyFile as faulty:
        form.add_error(None, list(faulty.faults))
        built = build(draft, Choices())
    if "import" in request.POST and submit(
        request, viewer, form, lambda act: import_map(act, built, upload.name, upload.token)
    ):
        messages.success(request, _("The map is imported."))
        return go(viewer, "setup" if viewer.campaign.setting_up else "map")
    return show(
        request,
        viewer,
        "gm/map_preview.html",
        form=form,
        file_name=upload.name,
        source=draft.source,
        has_labels=bool(draft.labels),
        upheaval=foresee(viewer.campaign, built),
        **_pictured(built, form),
    )


def _pictured(built: BuiltMap, form: MatchingForm) -> dict[str, object]:
    land = built.land
    kinds = [KindRow(match, built.places[match.word]) for match in form.kinds]
    if built.gaps:
        gaps = Match("", _("Not in the file"), len(built.gaps), "", form["gaps"])
        kinds.append(KindRow(gaps, built.gaps))
    return {
        "ground": ground(land),
        "geography": Geography(land, built.labels, (), ()),
        "kinds": kinds,
        "figures": summary.figures(built),
        "remarks": summary.remarks(built),
        "left_out": summary.left_out(built),
        "all_water": set(land.terrain) == {WATER},
        "disguised": built.disguised,
        "long_labels": built.long_labels,
        "private": [(land.name(at), text) for at, text in islice(built.notes.items(), NOTES_SHOWN)],
        "more_private": max(0, len(built.notes) - NOTES_SHOWN),
    }
