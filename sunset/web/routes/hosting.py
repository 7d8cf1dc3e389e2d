"""The site's health, and calendars."""

from django.urls import path

from sunset.web.site import calendar, health, status

site = [
    path("health/clock/", health.clock_health, name="clock-health"),
    path("status/", status.status_page, name="site-status"),
    path("account/calendar/", calendar.change_address, name="calendar-address"),
    path("calendar/<slug:token>.ics", calendar.feed, name="calendar"),
]
