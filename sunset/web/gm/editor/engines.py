"""An army's siege engines."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rulebook.realm.trains import MAX_ENGINES
from sunset.desk.engines import set_engines
from sunset.knowledge.viewer import Viewer
from sunset.web.common.engine_fields import engine_counts, engine_fields
from sunset.web.gm.editor.armies import opened, serve_army
from sunset.web.gm.editor.forms import Deed, editor_page


@editor_page
def engines_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    save = Deed(
        "save",
        engine_fields(dict.fromkeys(viewer.rules.siege.engines, MAX_ENGINES), dict(army.engines)),
        lambda act, data: set_engines(act, seen, engine_counts(data)),
        _("The army is changed."),
        seen.edition,
    )
    return serve_army(request, viewer, key, "engines", [save], most=MAX_ENGINES)
