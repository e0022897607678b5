import pytest

from bots.submissions.intake.field import gather
from tests.bots.submissions.helpers import write_folder, write_zip


@pytest.fixture(params=["folder", "zip"])
def hand_in(request, tmp_path):
    def gather_files(contents, *bots):
        if request.param == "zip":
            return gather([str(write_zip(tmp_path / "class.zip", contents)), *bots])
        return gather([str(write_folder(tmp_path / "class", contents)), *bots])

    return gather_files
