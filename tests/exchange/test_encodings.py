"""A scenario reads the same however an editor saved it."""

import json

import pytest

from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import read_scenario
from tests.exchange.documents import FULL, read

TEXT = json.dumps(FULL, ensure_ascii=False, indent=2)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "bom"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_encodings_marks_and_line_ends(encoding, mark, line_end):
    assert read_scenario((mark + TEXT.replace("\n", line_end)).encode(encoding)) == read(FULL)


def test_a_mark_and_windows_line_ends_do_not_shift_a_faults_place():
    with pytest.raises(FaultyFile, match="Line 2, column 9"):
        read_scenario('\ufeff{\r\n"slug": oops}'.encode())
