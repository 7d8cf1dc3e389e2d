"""All that West is told, in a form that can be compared between worlds."""

import re
from difflib import unified_diff
from hashlib import sha256

from accounts.people import set_preferences
from tests.support import Visitor, undone
from tests.web.routes import visits

_CSRF = re.compile(r'(?<=name="csrfmiddlewaretoken" value=")\w+')


def fetch(west, visit, shape="page"):
    """The answer, and the page that a form leads to. No visit leaves a trace for the next."""
    client, headers = west.client, {"HX-Request": "true"} if shape == "fragment" else {}
    client.cookies["csrftoken"] = "x" * 32
    client.cookies.pop("messages", None)
    with undone():
        answers = [visit.make(client, headers=headers)]
        if visit.fields is not None and answers[0].status_code == 302:
            answers.append(client.get(answers[0].url, headers=headers))
    return answers


def transcript(campaign, ways, pick=visits):
    west, heard = Visitor(campaign, "west", "West"), {}
    asked = pick(west)
    for language, shape in ways:
        set_preferences(west.user, language, west.user.timezone)
        for visit in asked:
            answers = fetch(west, visit, shape)
            assert {answer["Content-Language"] for answer in answers} == {language}
            heard[language, shape, repr(visit)] = "\n".join(map(_whole, answers))
    return heard


def _whole(response):
    head = f"{response.status_code}\n{response.serialize_headers().decode()}\n{response.cookies}"
    try:
        return f"{head}\n{_CSRF.sub('', response.content.decode())}"
    except UnicodeDecodeError:
        return f"{head}\n{sha256(response.content).hexdigest()}"


def differences(first, second):
    found = {}
    for request in sorted(first.keys() | second.keys()):
        ours, theirs = (heard.get(request, "").splitlines() for heard in (first, second))
        if ours != theirs:
            found[request] = "\n".join(unified_diff(ours, theirs, n=0))[:2000]
    return found
