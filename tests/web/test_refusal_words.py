"""Every refusal in the source has words, and all the words are used."""

import ast
from pathlib import Path

import pytest
from django.utils import translation

import rulebook
from rulebook.refusal import Refusal
from sunset.words.refusals import REFUSALS, explain

ROOT = Path(rulebook.__file__).parent.parent


def raised():
    """Each code, with the names of the particulars that it is given there."""
    packages = [path.parent for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests"]
    for path in (path for package in packages for path in package.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Refusal"):
                yield ast.literal_eval(node.args[0]), [keyword.arg for keyword in node.keywords]


@pytest.fixture(scope="module")
def refusals():
    return list(raised())


def test_the_codes_raised_and_the_codes_worded_are_the_same(refusals):
    assert {code for code, _names in refusals} == set(REFUSALS)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_refusal_supplies_what_its_words_need(refusals, language):
    with translation.override(language):
        for code, names in refusals:
            particulars = {name: "left" if name == "zone" else 7 for name in names}
            assert "%" not in explain(Refusal(code, **particulars)), code
