"""Every open value and every line of a log has words, and all the words are used."""

import ast
from pathlib import Path

import pytest
from django.utils import translation

import rulebook
from rulebook.tabletop.book import open_values
from rulebook.tabletop.games import GAMES
from rulebook.tabletop.log import Basis, Line, Source
from sunset.words.tabletop import LINES, OPEN_VALUES, sentence, value_text, word

ROOT = Path(rulebook.__file__).parent.parent
VALUES = {key: value for game in GAMES for key, value in open_values(game).items()}


def test_the_open_values_and_their_groups_are_those_that_are_labelled():
    assert {*VALUES, *(key.rpartition(".")[0] for key in VALUES)} == set(OPEN_VALUES)


def test_every_default_is_admitted_and_every_option_has_a_word():
    for key, value in VALUES.items():
        assert value.admits(value.default), key
        for text in value.options or [value.default]:
            assert value_text(Basis(key, text, Source.OURS)), key


def test_every_sample_has_a_label():
    for code, game in GAMES.items():
        assert all(word(f"{code}-sample", sample) for sample in game.samples)


@pytest.fixture(scope="module")
def nodes():
    folders = ("rulebook/tabletop", "tabletop")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def told(nodes):
    """Each literal code, with the names of its particulars if they are written out there."""
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = ast.unparse(call.func).rpartition(".")[2]
        if name in ("tell", "whisper", "roll", "Line") and call.args:
            code, names = call.args[name == "whisper"], [each.arg for each in call.keywords]
            known = name != "Line" and None not in names
            for each in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                if isinstance(each, ast.Constant) and isinstance(each.value, str):
                    yield each.value, names if known else None


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_line_has_words_and_supplies_what_they_need(nodes, language):
    lines = list(told(nodes))
    assert len(lines) >= 10
    with translation.override(language):
        for code, names in lines:
            assert code in LINES
            if names is not None:
                assert "%(" not in sentence(Line(code, dict.fromkeys(names, 7))), code


def test_every_lines_words_are_used(nodes):
    """A code may be passed through a helper, or be a fixed beginning and a choice."""
    written = {node.value for node in nodes if isinstance(node, ast.Constant)}
    starts = [node.values[0] for node in nodes if isinstance(node, ast.JoinedStr) and node.values]
    stems = tuple(s.value for s in starts if isinstance(s, ast.Constant) and s.value.count("-") > 1)
    assert [code for code in LINES if code not in written and not code.startswith(stems)] == []
