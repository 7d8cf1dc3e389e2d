"""Requests take turns, briefly.

Python runs one thread at a time. Three requests that share it all end when the last would have,
where in a line the first ends in a third of that time.
"""

import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

HEAD_START_SECONDS = 0.05


@dataclass
class _Place:
    begun: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)
    began_at: float = 0


class Line:
    """A request starts when the one before it has ended, or has had its head start. So a slow one
    holds up nobody for longer than that."""

    def __init__(
        self, application: WSGIApplication, head_start: float = HEAD_START_SECONDS
    ) -> None:
        self._application, self._head_start = application, head_start
        self._lock = threading.Lock()
        self._last: _Place | None = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        place = _Place()
        with self._lock:
            ahead, self._last = self._last, place
        if ahead:
            ahead.begun.wait()
            ahead.ended.wait(ahead.began_at + self._head_start - time.monotonic())
        place.began_at = time.monotonic()
        place.begun.set()
        try:
            return self._application(environ, start_response)
        finally:
            place.ended.set()
