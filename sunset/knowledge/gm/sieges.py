"""A stronghold and its siege as they are stored, for the GM to overrule."""

from rulebook.realm.sieges import Siege
from rulebook.realm.strongholds import Keep
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.sieges import Survey
from sunset.knowledge.strongholds import keep_named
from sunset.knowledge.viewer import Viewer


def stored(viewer: Viewer, name: str) -> tuple[Keep, Siege | None]:
    require_true_view(viewer)
    keep = keep_named(viewer, name)
    return keep, viewer.once(Survey).siege(keep)
