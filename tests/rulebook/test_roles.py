"""The marching order: vanguard, main body and rear guard."""

from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.refusal import Refusal
from rulebook.roles import check_roles, guard_quota, mend_roles
from tests.rulebook.builders import RULES, quick, roles

QUOTAS = {
    3: (1, 1),
    4: (1, 1),
    5: (1, 2),
    6: (2, 2),
    7: (2, 2),
    8: (2, 2),
    9: (3, 3),
    11: (3, 3),
    12: (3, 4),
    24: (6, 8),
}
ANY_ROLES = roles("- v m r vm vr mr vmr")


@cache
def legal(divisions):
    """Every legal marching order."""
    if divisions == 1:
        return [roles("vmr")]
    if divisions == 2:
        return [roles(t) for t in ["vmr vmr", "v mr", "mr v", "m vr", "vr m", "r vm", "vm r"]]
    least, most = QUOTAS[divisions]
    return [
        roles(" ".join(word))
        for word in product("vmr", repeat=divisions)
        if least <= word.count("v") <= most and least <= word.count("r") <= most
    ]


def refusal(held):
    try:
        check_roles(held, RULES)
    except Refusal as refused:
        return refused.code
    return None


def assert_mended_with_the_fewest_changes(held):
    def changes(choice):
        return sum(old != new for old, new in zip(held, choice, strict=True))

    mended = mend_roles(held, RULES)
    assert mended in legal(len(held))
    assert changes(mended) == min(map(changes, legal(len(held))))


@pytest.mark.parametrize(("divisions", "quota"), QUOTAS.items())
def test_each_guard_is_from_a_quarter_to_a_third(divisions, quota):
    assert guard_quota(divisions, RULES) == quota


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("v", "small-army-roles"),
        ("v r", "small-army-roles"),
        ("vm mr", "small-army-roles"),
        ("v vmr", "small-army-roles"),
        ("vmr vmr vmr", "one-role-each"),
        ("v - r", "one-role-each"),
        ("v v r", "wrong-quota"),
        ("v m m", "wrong-quota"),
        ("v v m r", "wrong-quota"),
        ("v v m r r", None),
        ("v v m m r", None),
        ("v v v m r", "wrong-quota"),
        ("v m m m r r", "wrong-quota"),
    ],
)
def test_why_roles_are_refused(text, code):
    assert refusal(roles(text)) == code


@pytest.mark.parametrize("divisions", range(1, 8))
def test_exactly_the_legal_orders_are_accepted(divisions):
    options = ANY_ROLES if divisions <= 3 else roles("v m r")
    accepted = {held for held in product(options, repeat=divisions) if refusal(held) is None}
    assert accepted == set(map(tuple, legal(divisions)))


@pytest.mark.parametrize("divisions", range(1, 6))
def test_mending_makes_the_fewest_changes(divisions):
    options = ANY_ROLES if divisions <= 3 else roles("v m r -")
    for held in product(options, repeat=divisions):
        assert_mended_with_the_fewest_changes(held)


@quick()
@given(st.lists(st.sampled_from(ANY_ROLES), min_size=4, max_size=8))
def test_mending_a_larger_army_makes_the_fewest_changes(held):
    assert_mended_with_the_fewest_changes(held)


@pytest.mark.parametrize(
    ("before", "after"),
    [("r", "vmr"), ("v -", "v mr"), ("vmr -", "vmr vmr"), ("v mr -", "v m r"), ("r - v", "r m v")],
)
def test_mending_keeps_what_it_can(before, after):
    assert mend_roles(roles(before), RULES) == roles(after)
