from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from sunset.upkeep import lateness, marks


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """For a container's health check: the site answers, and so does its database."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("no database\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


@never_cache
def clock_health(request: HttpRequest) -> HttpResponse:
    """For an uptime monitor: as well as that, there has lately been a sweep."""
    try:
        swept = marks.last(marks.SWEEP)
    except DatabaseError:
        return HttpResponse("no database\n", content_type="text/plain", status=503)
    if lateness.has_stopped(swept):
        return HttpResponse("the clock has stopped\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
