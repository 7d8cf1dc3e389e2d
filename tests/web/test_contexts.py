"""What reaches a player's templates: only what `knowledge` has built, and the same for the GM."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from types import FunctionType, MethodType, ModuleType

import pytest
from django.core.paginator import Page
from django.db.models import Manager, Model, QuerySet
from django.forms import BaseForm
from django.forms.renderers import BaseRenderer
from django.http import HttpRequest
from django.utils.functional import Promise

from accounts.people import set_preferences
from campaign.models import Note
from rulebook.armies import Army
from rulebook.meetings import Meeting, Side
from rulebook.reports import Report
from sunset.knowledge.viewer import Viewer
from sunset.web.common.scene import Scene
from tests.support import Visitor, stored_army, undone
from tests.web.routes import Visit, guesses, visits
from tests.web.worlds import last_stage

UNFILTERED = (Model, QuerySet, Manager, Viewer, Army, Meeting, Side, Report)
NOT_DATA = (str, int, type, ModuleType, FunctionType, Promise, BaseRenderer, HttpRequest)
OF_THE_PERSON = {"request", "user", "perms", "messages", "csrf_token"}


@pytest.fixture
def campaign():
    return last_stage(other=True)


def unfiltered_in(roots, allowed=None):
    found, seen, waiting = [], {}, list(roots)
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, NOT_DATA) or id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if not isinstance(thing, UNFILTERED):
            waiting += _parts(thing)
        elif thing != allowed:
            found.append(thing)
    return found


def _parts(thing):
    if isinstance(thing, Mapping):
        return [*thing.keys(), *thing.values()]
    if isinstance(thing, list | tuple | set | frozenset):
        return thing
    if isinstance(thing, MethodType):
        return [thing.__self__]
    if is_dataclass(thing):
        return [getattr(thing, field.name) for field in fields(thing)]
    return getattr(thing, "__dict__", {}).values()


def contexts_of(response):
    """Django gives a list only when several templates were rendered."""
    given = response.context or []
    return given if isinstance(given, list) else [given]


def test_no_model_viewer_or_true_state_reaches_a_players_template(west):
    rendered = 0
    for visit in visits(west):
        with undone():
            contexts = contexts_of(visit.make(west.client))
        rendered += bool(contexts)
        values = [value for context in contexts for value in context.flatten().values()]
        assert unfiltered_in(values, allowed=west.user) == [], visit
    assert rendered > 40


def test_the_search_for_models_looks_inside_things(campaign):
    form = BaseForm.__new__(BaseForm)
    form.domains = campaign.domains.all()
    host = stored_army(campaign, "Host")
    hiding = {"scene": Scene([(campaign,)], [], [host]), "form": form}
    assert {type(thing) for thing in unfiltered_in([hiding])} == {type(campaign), Army, QuerySet}


def content(visitor, visit):
    """What the page was given, apart from who is reading it."""
    with undone():
        response = visit.make(visitor.client)
    given = contexts_of(response)[0].flatten() if response.context else {}
    if frame := given.get("frame"):
        given["frame"] = replace(frame, is_gm=False, sides=())
    for name, value in given.items():
        if isinstance(value, BaseForm):
            given[name] = [(field.name, str(field)) for field in value], value.errors
        elif isinstance(value, Page):
            given[name] = list(value), value.paginator.count
    shown = {name: value for name, value in given.items() if name not in OF_THE_PERSON}
    return response.status_code, response.get("Location"), shown


def test_the_gm_viewing_as_a_domain_gets_what_its_player_gets(campaign, west):
    Note.objects.all().delete()  # They are the person's, not the domain's.
    gm = Visitor(campaign, "gm", "West")
    set_preferences(gm.user, west.user.language, west.user.timezone)
    own = [visit for visit in visits(west) if visit.url.startswith(west.url("map"))]
    assert len(own) > 40
    for visit in own:
        assert content(gm, visit) == content(west, visit), visit


def test_what_west_may_not_see_is_the_same_404_as_what_does_not_exist(west):
    def answer(visit):
        response = visit.make(west.client)
        return response.status_code, response.content, dict(response.headers)

    nothing = answer(Visit(west.url("sheet", "0" * 16)))
    assert nothing[0] == 404
    for visit in guesses(west):
        assert answer(visit) == nothing, visit


def test_the_guesses_name_real_things(campaign, west):
    """Or the test above would compare nothing with nothing."""
    owners = [Visitor(campaign, "gm", name) for name in ("East", "North")]
    owners.append(Visitor(campaign, "a"))
    for visit in guesses(west):
        tries = [owner.client.get(visit.url.replace(west.side, owner.side)) for owner in owners]
        assert {response.status_code for response in tries} != {404}, visit
