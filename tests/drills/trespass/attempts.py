"""What the intruders try, and what each answer must be."""

import re
from collections import Counter
from contextlib import nullcontext
from random import Random
from urllib.parse import urlencode

from django.contrib.messages import get_messages
from django.urls import resolve, reverse

from tests.drills.trespass.doors import ADMITS
from tests.drills.trespass.forms import KEY, Sending, sendings
from tests.drills.trespass.scene import NAME, as_it_was, door_name
from tests.drills.trespass.stored import belongings, writes
from tests.web.routes import address
from tests.web.visiting import ACCOUNT, ANYBODY, BEARER, HOST, OWNER
from tests.web.worlds import WEST

RARE_METHODS = ("HEAD", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE")
TEMPTING = {
    **{button: [""] for button in ("ready", "hold", "pause", "unseat")},
    "waive": ["1"],
    "pace": ["normal"],
    "stance": ["evasive"],
    "name": ["Mine"],
    "text": ["Mine"],
}
DELIVERED = ("campaign_letter", "campaign_offer", "campaign_treaty", "notify_", "post_outgoing")
"""The tables in which one player may rightly leave something for another."""

_CSRF = re.compile(r'(?<=name="csrfmiddlewaretoken" value=")\w+')


class Attempts:
    """Whatever goes wrong is added to `faults`. The short form takes a seeded sample."""

    def __init__(self, scene, long):
        self.scene, self.long = scene, long
        self.faults, self.made = [], Counter()
        self._luck = Random(0)
        campaign, west = scene.campaign, scene.west.user
        self._wests = campaign.domains.get(serial=WEST), west
        self._guarded = {True: self._wests, False: (campaign, west, scene.gm.user)}
        self._before = {member: belongings(*owners) for member, owners in self._guarded.items()}

    def at_the_front(self, who, closed):
        """Each must answer as it does in a campaign that does not exist."""
        nothing = _words(who.client.get("/c/nowhere/gm/"))
        for door in closed:
            requests = list(self._requests(door))
            for method, url, fields in self._some(requests) if who.sampled else requests:
                answer = self._ask(who, method, url, fields, refused=True, undo=False)
                if answer.status_code == 404:
                    right = method == "HEAD" or _words(answer) == nothing
                elif answer.status_code == 405:
                    nowhere = url.replace("/c/test/", "/c/nowhere/")
                    right = who.client.generic(method, nowhere).status_code == 405
                else:
                    right = who.name == "somebody signed out" and _sent_to_sign_in(answer)
                self._require(right, who, method, url, f"answered {answer.status_code}")

    def outside_the_sides(self, who):
        for door in (door for door in self.scene.doors if door.side is None):
            admits, out = ADMITS[door.route.name], who.name == "somebody signed out"
            closed = {
                ANYBODY: False,
                ACCOUNT: out,
                HOST: who.name != "the host",
                OWNER: not (who.member and door.route.name == "campaign"),
                BEARER: True,
            }[admits]
            if admits == HOST and not closed:
                continue
            requests = self._guesses(door) if admits == BEARER else self._requests(door)
            for method, url, fields in requests:
                answer = self._ask(who, method, url, fields, refused=closed)
                shut = answer.status_code in (403, 404, 405) or (out and _sent_to_sign_in(answer))
                self._require(shut or not closed, who, method, url, "let him in")

    def from_home(self, who, only=None):
        """Through a side that is his own, with West's keys in the path, the query and the form."""
        for campaign, side in who.homes:
            theirs = "gm" if side == "gm" else self.scene.west.side
            for door in (door for door in self.scene.doors if door.side == theirs):
                wanted = only is None or door.route.name in only
                if wanted and (side != "watch" or "<side:side>" in door.route.pattern):
                    own = self._own_address(door, campaign, side)
                    self._in_the_path(who, door, own)
                    self._in_the_fields(who, door, own, campaign)

    def _own_address(self, door, campaign, side):
        """With an army of his own, if he has one."""
        url = address(door.route, campaign, side)
        if campaign == self.scene.campaign:
            url = url.replace(self.scene.west.key("Host"), self.scene.west.key("Levy"))
        return url

    def _in_the_path(self, who, door, own):
        ours, theirs = resolve(own).kwargs, resolve(door.url).kwargs
        named = {n: v for n, v in theirs.items() if n != "side" and KEY.fullmatch(str(v))}
        if who.member:  # He knows the domains, and has fought West himself.
            named.pop("other", None)
            if "battles/" in door.url:
                named["key"] = self.scene.private_battle
        crossings = [named, *({n: v} for n, v in named.items() if len(named) > 1)] if named else []
        parts = {name: value for name, value in ours.items() if f":{name}>" in door.route.pattern}
        for crossing in crossings:
            url = reverse(door.route.name, kwargs=parts | crossing)
            for method, _url, fields in self._requests(door):
                answer = self._ask(who, method, url, fields, refused=True)
                # The editor answers a form for what is not there by saying so on another page.
                shut = answer.status_code in ((302, 404, 405) if method == "POST" else (404, 405))
                self._require(shut, who, method, url, f"answered {answer.status_code}")

    def _in_the_fields(self, who, door, own, campaign):
        keyed = [form for form in door.forms if form.keyed]
        if not (self.long or keyed or door.route.name in ("odds", "import-roster")):
            return
        west, report = self.scene.west, self.scene.campaign.key("report", WEST, 1, 1)
        query = {"at": "0303", "army": west.key("Host"), "report": f"1-{report}"}
        query |= {"domain": west.side, "observer": west.side}
        self._ask(who, "GET", own, query | {"upload": self.scene.upload})
        page = self._ask(who, "GET", own, {"at": "0303"}) if keyed else None
        shown = sendings(page, own) if page else ()
        his = [form for form in shown if door_name(form.url) == door_name(own)]
        for form in self._some(keyed):
            alike = next((each.fields for each in his if each.button == form.button), {})
            base = form.fields | alike | {"turn": [campaign.turn]}
            for crossing in self._crossings(form.keyed):
                self._ask(who, "POST", f"{own}?at=0303", base | crossing)

    def _crossings(self, keyed):
        """All at once. In the long form also one of each sort alone, and ids in place of keys."""
        yield keyed
        if self.long:
            domain, user = self._wests
            seat, army = user.seat_set.get(domain=domain), domain.army_set.earliest("pk")
            for name in {KEY.sub("", name): name for name in keyed}.values():
                yield {name: keyed[name]}
                yield from ({name: [pk]} for pk in {domain.pk, seat.pk, army.pk, army.serial})

    def _requests(self, door):
        basic = {"turn": [self.scene.campaign.turn], "domain": [self.scene.west.side]}
        tempting = Sending(door.url, "", TEMPTING | basic)
        forms = [*door.forms, tempting] if self.long else self._some(door.forms or [tempting])
        yield "GET", door.url, {"at": "0303"}
        yield from (("POST", form.url, form.fields) for form in forms)
        for method in self._some(RARE_METHODS, one_time_in=8):
            yield method, door.url, forms[0].fields

    def _guesses(self, door):
        """With a token that is nearly right, one of another kind, or a key."""
        token = resolve(door.url).kwargs["token"]
        others = (each for each in self.scene.tokens.values() if each != token)
        for guess in self._some([token[:-1], token.swapcase(), self.scene.west.side, *others]):
            for method, url, fields in self._requests(door):
                yield method, url.replace(token, guess), fields

    def _some(self, things, one_time_in=1):
        if self.long or not things:
            return list(things)
        return [] if self._luck.randrange(one_time_in) else [self._luck.choice(things)]

    def _ask(self, who, method, url, fields, refused=False, undo=True):
        """No answer may tell a secret or change what is not his, and a refusal changes nothing."""
        self.made[method] += 1
        with as_it_was(who.client) if undo else nullcontext(), writes() as written:
            if method in ("GET", "POST"):
                answer = getattr(who.client, method.lower())(url, fields)
            else:
                body = urlencode(fields, doseq=True)
                answer = who.client.generic(method, url, body, "application/x-www-form-urlencoded")
            changed = written if refused or not written else self._changed(who)
            self._require(not changed, who, method, url, f"changed {sorted(changed)}")
        said = [answer.content.decode(errors="replace"), str(answer.headers)]
        heard = " ".join([*said, *map(str, get_messages(answer.wsgi_request))])
        secrets = self.scene.secrets | (set() if who.member else {NAME, self.scene.west.side})
        told = [each for each in secrets if each in heard and each not in f"{url} {fields}"]
        self._require(not told, who, method, url, f"told {told}")
        return answer

    def _changed(self, who):
        before, after = self._before[who.member], belongings(*self._guarded[who.member])
        changed = {table for table in before if before[table] != after[table]}
        if changed:
            # West's player also sits in the other campaign, which may write to him there.
            elsewhere = belongings(self.scene.other)
            for table in set(changed):
                rows = before[table].keys() | after[table].keys()
                moved = {pk for pk in rows if before[table].get(pk) != after[table].get(pk)}
                if moved <= elsewhere.get(table, {}).keys():
                    changed.remove(table)
        if who.member:
            return {table for table in changed if not table.startswith(DELIVERED)}
        return changed

    def _require(self, right, who, method, url, otherwise):
        if not right:
            self.faults.append(f"{who.name}: {method} {url} {otherwise}")


def _words(answer):
    return _CSRF.sub("", answer.content.decode())


def _sent_to_sign_in(answer):
    return answer.status_code == 302 and answer.url.startswith(reverse("sign-in"))
