"""The GM's own picture under the editor's grid. It is no part of the game, and is not logged."""

import struct
from dataclasses import asdict, dataclass, fields
from io import BytesIO

from PIL import ExifTags, Image

from campaign.locking import locked
from campaign.models import Campaign, Underlay
from rulebook.refusal import Refusal

MAX_BYTES = 10_000_000
MAX_PIXELS = 40_000_000
OPACITY = 60
# Pillow calls a JPEG from a phone's camera MPO.
_MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "MPO": "image/jpeg", "WEBP": "image/webp"}
_TURNED_SIDEWAYS = (5, 6, 7, 8)


@dataclass(frozen=True)
class Placement:
    left: float
    top: float
    width: float
    height: float
    opacity: int


def placement_of(campaign: Campaign) -> Placement | None:
    names = [field.name for field in fields(Placement)]
    row = Underlay.objects.filter(campaign=campaign).values_list(*names).first()
    return Placement(*row) if row else None


def place_underlay(campaign: Campaign, placement: Placement) -> None:
    Underlay.objects.filter(campaign=campaign).update(**asdict(placement))


def lay_underlay(campaign_id: int, content: bytes, room: tuple[int, int]) -> Placement:
    """Store a picture in place of the last, as large as fits in `room`, the map's extent."""
    media_type, width, height = inspect_picture(content)
    scale = min(room[0] / width, room[1] / height)
    placement = Placement(0, 0, max(1, width * scale), max(1, height * scale), OPACITY)
    with locked(campaign_id) as campaign:
        Underlay.objects.filter(campaign=campaign).delete()
        Underlay.objects.create(
            campaign=campaign, content=content, media_type=media_type, **asdict(placement)
        )
    return placement


def remove_underlay(campaign_id: int) -> None:
    with locked(campaign_id) as campaign:
        Underlay.objects.filter(campaign=campaign).delete()


def inspect_picture(content: bytes) -> tuple[str, int, int]:
    """Its media type, and its width and height as a browser shows it."""
    if len(content) > MAX_BYTES:
        raise Refusal("picture-too-heavy", most=MAX_BYTES // 10**6)
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            width, height = image.size
            if width * height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (256, 256))
            image.load()
            if image.getexif().get(ExifTags.Base.Orientation) in _TURNED_SIDEWAYS:
                width, height = height, width
            return _MEDIA_TYPES[str(image.format)], width, height
    except Image.DecompressionBombError:
        raise Refusal("picture-too-large", most=MAX_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise Refusal("picture-unreadable") from None
