"""`sunset serve` and `sunset demo`, as real servers."""

import re

import pytest

from tests.hosting.site import Browser
from tests.hosting.test_commands import OVERDUE, TURNS
from tests.services import wait_for

NEW_ACCOUNT = {"password": "a long winter", "language": "en", "timezone": "UTC"}
HOSTS = "SELECT username FROM accounts_user WHERE is_host"


def test_an_empty_site_prints_a_link_that_creates_its_host_once(empty_site):
    with empty_site.serving("serve") as server:
        [link] = server.links
        assert link.startswith("http://127.0.0.1:")
        assert empty_site.sql("SELECT * FROM accounts_user") == []
        page = Browser().submit(link, name="Ольга", **NEW_ACCOUNT)
        assert page.url == f"{server.address}/campaigns/"
        assert Browser().get(link).status == 404
    assert server.process.returncode == 0
    assert empty_site.sql(HOSTS) == [("Ольга",)]
    with empty_site.serving("serve") as again:
        assert again.links == []


def test_a_site_with_accounts_and_no_host_can_get_one(site):
    site.run("createsuperuser", "--noinput", "--username", "keeper")
    assert site.sql(HOSTS) == [("keeper",)]
    with site.serving("serve"):
        page = Browser().submit(site.run("sign_in_link", "keeper").strip())
    assert "/campaigns/invite-gm/" in page.text


def test_a_sign_in_link_survives_previews_and_works_once(site):
    with site.serving("serve") as server:
        link = site.run("sign_in_link", "west").strip()
        assert link.startswith(server.address)
        for _ in range(2):
            assert "Sign in as west" in Browser().get(link).text
        assert re.search(r"/c/test/[0-9a-f]{16}/$", Browser().submit(link).url)
        assert Browser().get(link).status == 404


def test_the_embedded_clock_plays_a_turn_that_falls_due(site):
    with site.serving("serve", SUNSET_SWEEP_SECONDS="1") as server:
        for played in ([(1,)], [(1,), (2,)]):
            site.sql(OVERDUE)
            wait_for(lambda played=played: site.sql(TURNS) == played, "the turn")
    assert site.sql(TURNS) == [(1,), (2,)]
    assert "Traceback" not in server.output


def test_demo_prints_working_links_and_keeps_its_game_across_restarts(empty_site):
    with empty_site.serving("demo") as server:
        gm, player, *_ = server.links
        assert len(server.links) == len(empty_site.sql("SELECT * FROM campaign_seat"))
        assert Browser().submit(gm).url == f"{server.address}/c/demo/gm/"
        browser = Browser()
        home = browser.submit(player).url.removeprefix(server.address)
    empty_site.run("run_turn", "demo")
    with empty_site.serving("demo") as server:
        page = browser.get(server.address + home)
    assert page.url.endswith(home), "the secret key is kept, so the player is still signed in"
    assert empty_site.sql("SELECT slug, turn FROM campaign_campaign") == [("demo", 2)]


def test_a_public_https_address_sets_the_hosts_and_secures_the_cookies(site):
    with site.serving("serve", SUNSET_URL="https://sunset.example") as server:
        url = (site.data / "address").read_text() + "/sign-in/"
        page = Browser(Host="sunset.example").get(url)
        assert Browser(Host="other.example").get(url).status == 400
    assert server.address == "https://sunset.example"
    assert page.status == 200
    assert "Secure" in page.headers["Set-Cookie"]


def test_a_cyrillic_address_is_known_as_browsers_send_it(site):
    with site.serving("serve", SUNSET_URL="HTTPS://Закат.example") as server:
        url = (site.data / "address").read_text() + "/sign-in/"
        assert Browser(Host="xn--80aatn5b.example").get(url).status == 200
    assert server.address == "https://xn--80aatn5b.example"


@pytest.mark.parametrize(
    ("proxy", "counted"), [("", "127.0.0.1"), ("127.0.0.1", "192.0.2.7"), ("*", "192.0.2.7")]
)
def test_only_a_named_proxy_is_believed_about_who_is_asking(site, proxy, counted):
    with site.serving("serve", SUNSET_PROXY=proxy) as server:
        browser = Browser(X_Forwarded_For="198.51.100.1, 192.0.2.7")
        browser.submit(f"{server.address}/sign-in/", username="west", password="wrong")
    assert site.sql("SELECT ip_address FROM axes_accessattempt") == [(counted,)]
