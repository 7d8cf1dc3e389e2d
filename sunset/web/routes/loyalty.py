"""Units that have left their armies."""

from django.urls import path

from sunset.web.gm.editor import leavers

gm = [path("departures/", leavers.leavers_page, name="leavers")]
