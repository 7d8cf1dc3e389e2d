"""What people may call things."""

import pytest

from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal


@pytest.mark.parametrize("name", ["Дружина Ёжика ⚔️", "<b>=1+1", "я" * 80])
def test_p3_a_name_is_kept_as_typed(name):
    assert clean_name(f"  {name}\n") == name


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \t", "name-empty"),
        ("я" * 81, "name-too-long"),
        ("two\nlines", "name-unprintable"),
        ("nul\0", "name-unprintable"),
        pytest.param("half \ud83d", "name-unprintable", id="lone surrogate"),
    ],
)
def test_names_that_are_refused(text, code):
    with pytest.raises(Refusal) as refused:
        clean_name(text)
    assert refused.value.code == code


@pytest.mark.parametrize("text", ["ЁЖИК", "Ежик", "е\u0308жик", " ёжик "])
def test_names_compare_without_case_or_dots(text):
    assert fold(text) == "ежик"
