"""Treaties, and what domains pass to each other."""

from django.urls import path

from sunset.web.gm import treaties
from sunset.web.player import diplomacy

domain = [
    path("diplomacy/", diplomacy.diplomacy_page, name="diplomacy"),
    path("armies/<key:key>/hand-over/", diplomacy.hand_over_page, name="hand-over"),
    path("reports/<number:number>/<key:key>/pass/", diplomacy.pass_on, name="pass-report"),
]

gm = [path("treaties/", treaties.treaties_page, name="treaties")]
