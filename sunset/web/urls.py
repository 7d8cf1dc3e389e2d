"""Every route. One inside a campaign names a side: `gm`, `watch`, or the key of a domain."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter
from django.views.i18n import set_language

from sunset.web.common import battles as watching
from sunset.web.common import maps, odds, reading
from sunset.web.gm import battles, clock, miniatures, players, review, seats
from sunset.web.player import battles as fighting
from sunset.web.player import captives, orders, regrouping, reports, sheets
from sunset.web.routes import by_topic
from sunset.web.site import campaigns, entry, health, profile


class Key(StringConverter):
    regex = "[0-9a-f]{16}"


class Gm(StringConverter):
    regex = "gm"


class AnySide(StringConverter):
    regex = "(?:gm|watch|[0-9a-f]{16})"


class Number(IntConverter):
    regex = "[0-9]{1,8}"


register_converter(Key, "key")
register_converter(Gm, "gm")
register_converter(AnySide, "side")
register_converter(Number, "number")

common_routes = [
    path("", maps.home, name="map"),
    path("hex/", maps.hex_page, name="hex"),
    path("history/<number:number>/", maps.history, name="history"),
    path("inbox/", reading.inbox_page, name="inbox"),
    path("odds/", odds.odds_page, name="odds"),
    path("battles/<key:key>/pulse/", watching.pulse, name="pulse"),
    path("battles/<key:key>/dice/", watching.dice_page, name="dice"),
    path("rules/", reading.rules_page, name="rules"),
    path("rules/troops/", reading.troops_page, name="troops"),
]

domain_routes = [
    path("ready/", orders.ready, name="ready"),
    path("armies/", sheets.army_list, name="armies"),
    path("armies/<key:key>/", sheets.sheet_page, name="sheet"),
    path("armies/<key:key>/order/", orders.order, name="order"),
    path("armies/<key:key>/preview/", orders.preview, name="preview"),
    path("armies/<key:key>/formation/", sheets.formation, name="formation"),
    path("armies/<key:key>/rename/", regrouping.rename, name="rename"),
    path("armies/<key:key>/split/", regrouping.split, name="split"),
    path("armies/<key:key>/merge/", regrouping.merge, name="merge"),
    path("armies/<key:key>/reorganise/", regrouping.reorganise, name="reorganise"),
    path("armies/<key:key>/refit/", regrouping.refit, name="refit"),
    path("armies/<key:key>/plan/", fighting.plan_page, name="plan"),
    path("armies/<key:key>/officers/", players.officers, name="officers"),
    path("reports/", reports.report_list, name="reports"),
    path("reports/<number:number>/<key:key>/", reports.report_on_map, name="report"),
    path("turns/<number:number>/", reports.turn_report, name="turn"),
    path("battles/<key:key>/", fighting.battle_page, name="battle"),
    path("battles/<key:key>/grip/", fighting.grip, name="grip"),
    path("captives/", captives.captives_page, name="captives"),
]

# `turn` and `battle` share their names with a domain's pages: the side picks between them.
gm_routes = [
    path("orders/", review.orders_page, name="orders"),
    path("turns/<number:number>/", review.turn_page, name="turn"),
    path("battles/", battles.battle_list, name="battles"),
    path("battles/<key:key>/", battles.battle_page, name="battle"),
    path("battles/<key:key>/terms/", battles.terms_page, name="terms"),
    path("battles/<key:key>/amend/", battles.amend_page, name="amend"),
    path("battles/<key:key>/table/", battles.table_page, name="table"),
    path("battles/<key:key>/void/", battles.void_page, name="void"),
    path("battles/<key:key>/miniatures/", miniatures.miniatures_page, name="battle-miniatures"),
    path("players/", seats.players_page, name="players"),
    path("clock/", clock.clock_page, name="clock"),
    path("clock/extend/", clock.extend, name="extend"),
    path("clock/pause/", clock.pause, name="pause"),
    path("clock/run/", clock.run_now, name="run"),
]

site_routes = [
    path("", campaigns.home, name="home"),
    path("campaigns/", campaigns.campaign_list, name="campaigns"),
    path("campaigns/new/", campaigns.new_campaign, name="new-campaign"),
    path("campaigns/demo.json", campaigns.demo_download, name="demo-scenario"),
    path("campaigns/invite-gm/", campaigns.invite_gm, name="invite-gm"),
    path("c/<slug:slug>/", campaigns.enter, name="campaign"),
    path("c/<slug:slug>/take/", campaigns.take_gm_seat, name="take-gm-seat"),
    path("sign-in/", entry.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("link/<slug:token>/", entry.link_page, name="link"),
    path("join/<slug:token>/", entry.join, name="join"),
    path("account/", profile.account, name="account"),
    path("account/zone/", profile.adopt_zone, name="adopt-zone"),
    path("language/", set_language, name="set-language"),
    path("health/", health.health, name="health"),
]


urlpatterns = [
    *site_routes,
    *by_topic("site"),
    path("c/<slug:slug>/<side:side>/", include([*common_routes, *by_topic("common")])),
    path("c/<slug:slug>/<key:side>/", include([*domain_routes, *by_topic("domain")])),
    path("c/<slug:slug>/<gm:side>/", include([*gm_routes, *by_topic("gm")])),
]

handler400 = "sunset.web.errors.bad_request"
handler404 = "sunset.web.errors.not_found"
handler500 = "sunset.web.errors.server_error"
