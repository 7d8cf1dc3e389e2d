"""Python's search for cycles, which by default takes a third of the time that a command runs."""

import atexit
import gc


def search_seldom() -> None:
    """And not among what is left when the process ends."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
