"""What only the GM may know. Players' pages are not allowed to import it."""

from django.http import Http404

from sunset.knowledge.viewer import Viewer


def require_true_view(viewer: Viewer) -> None:
    if viewer.domain is not None or not viewer.is_gm:
        raise Http404
