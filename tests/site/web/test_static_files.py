import pytest
from channels.testing import HttpCommunicator
from django.templatetags.static import static

from dicepoker_site.assets import ASSETS
from dicepoker_site.web.static_files import StaticFiles

SCRIPT = (ASSETS / "static/base/live.js").read_bytes()


async def teapot(scope, receive, send):
    await send({"type": "http.response.start", "status": 418, "headers": []})
    await send({"type": "http.response.body", "body": b""})


@pytest.fixture(params=[False, True], ids=["serving", "debugging"])
def files(request, settings):
    settings.DEBUG = request.param
    return StaticFiles(teapot)


async def get(files, path, method="GET", **headers):
    pairs = [(name.replace("_", "-").encode(), value) for name, value in headers.items()]
    response = await HttpCommunicator(files, method, path, headers=pairs).get_response(30)
    return response["status"], dict(response["headers"]), response["body"]


async def test_a_file_is_the_same_at_each_asking_and_never_reaches_the_site(files, settings):
    for _ in range(2):
        status, headers, body = await get(files, static("base/live.js"))
        assert (status, body) == (200, SCRIPT)
        assert headers[b"content-type"].startswith(b"text/javascript")
        assert headers[b"x-content-type-options"] == b"nosniff"
        assert (b"max-age=31536000" in headers[b"cache-control"]) != settings.DEBUG


async def test_a_partial_answer_is_not_kept_for_the_next_phone(files):
    path = static("base/live.js")
    assert (await get(files, path, range=b"bytes=0-9"))[::2] == (206, SCRIPT[:10])
    assert (await get(files, path, "HEAD"))[::2] == (200, b"")
    _, headers, body = await get(files, path)
    assert body == SCRIPT
    assert (await get(files, path, if_none_match=headers[b"etag"]))[::2] == (304, b"")


@pytest.mark.parametrize("name", ["dice/beats.js", "admin/css/base.css"])
async def test_the_files_of_games_and_libraries_are_found(files, name):
    assert (await get(files, static(name)))[0] == 200


@pytest.mark.parametrize("name", ["base/none.js", "../pyproject.toml", "base/"])
async def test_anything_else_is_left_to_the_site(files, settings, name):
    assert (await get(files, settings.STATIC_URL + name))[0] == 418
