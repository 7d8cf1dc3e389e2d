"""Saving from the map editor as its page does, and pictures to lay under it."""

import json
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def picture(kind="PNG", size=(60, 40), colour="tan", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def opened(gm):
    """What the editor would send back if nothing were changed."""
    state = json.loads(json.dumps(gm.get("map-editor").context["state"]))
    return state["map"] | {"edition": state["edition"], "notes": [], "picture": None}


def paint(draft, value, *hexes, layer="terrain"):
    for column, row in hexes:
        draft[layer][(row - 1) * draft["columns"] + column - 1] = value
    return draft


def save(gm, draft):
    content = draft if isinstance(draft, bytes) else json.dumps(draft).encode()
    return gm.client.post(gm.url("map-editor"), {"draft": SimpleUploadedFile("blob", content)})


def upload(gm, content, **fields):
    file = SimpleUploadedFile("map.png", content)
    return gm.client.post(gm.url("map-picture"), {"picture": file, **fields})
