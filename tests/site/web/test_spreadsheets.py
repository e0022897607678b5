import csv
import io

import pytest

from dicepoker_site.web.spreadsheets import csv_chunks


def written(*cells):
    file = b"".join(csv_chunks(["header"], [cells]))
    assert file.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline="")))[1]


@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1"])
def test_typed_text_never_becomes_a_formula(typed):
    assert written(typed) == ["'" + typed]


def test_numbers_and_ordinary_text_are_untouched():
    assert written(-3, -0.25, None, 'Zoë, "Z"\nNg') == ["-3", "-0.25", "", 'Zoë, "Z"\nNg']


def test_rows_are_read_only_as_they_are_sent():
    rows = iter([[number] for number in range(5000)])
    chunks = csv_chunks(["number"], rows)
    next(chunks), next(chunks)
    assert len(list(rows)) > 4000
