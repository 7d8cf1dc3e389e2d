"""A foray inside a battle."""

from django.urls import path

from sunset.web.common.battle_forays import foray_page

common = [path("battles/<key:key>/forays/<int:number>/", foray_page, name="foray")]
