"""A stronghold's wall, as high as its shp and with a gap for each breach."""

_WIDTH, _HEIGHT, _BAY, _MERLON = 300, 44, 20, 6
_BAYS = _WIDTH // _BAY
_FIRST_TO_FALL = (7, 3, 11, 5, 9, 1, 13)


def rampart(shp: int, full: int, breaches: int) -> str:
    """An SVG path."""
    top = _HEIGHT - 1 - _MERLON - round((_HEIGHT - 2 - _MERLON) * shp / full)
    gaps = _FIRST_TO_FALL[:breaches] if shp else range(_BAYS)
    battlement = f"V{top + _MERLON}h5v-{_MERLON}h10v{_MERLON}h5"
    rubble = f"V{_HEIGHT - 5}l6 2l7 -4l7 3"
    bays = (rubble if bay in gaps else battlement for bay in range(_BAYS))
    return f"M0 {_HEIGHT}{''.join(bays)}V{_HEIGHT}z"
