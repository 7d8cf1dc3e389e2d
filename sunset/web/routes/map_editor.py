"""The map editor, and the map as a picture."""

from django.urls import path

from sunset.web.common import map_svg
from sunset.web.gm import map_editor

common = [path("map.svg", map_svg.download, name="map-svg")]

gm = [
    path("map-editor/", map_editor.editor, name="map-editor"),
    path("map-editor/generated/", map_editor.generated, name="map-generated"),
    path("map-editor/picture/", map_editor.picture, name="map-picture"),
]
