"""Channels for messages."""

from django.urls import path

from sunset.web import channels

site = [
    path("account/messages/", channels.own_page, name="channels"),
    path("confirm/<slug:token>/", channels.confirm_page, name="confirm-mail"),
]

gm = [path("group/", channels.group_page, name="group-channels")]
