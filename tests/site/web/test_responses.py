from django.db import OperationalError, connection


def refuse_queries(*arguments):
    raise OperationalError("database is locked")


def test_the_health_check_follows_the_database(client, db):
    assert client.get("/health/").json() == {"database": "ok", "cache": "ok"}
    with connection.execute_wrapper(refuse_queries):
        assert client.get("/health/").status_code == 503


def test_a_page_names_the_database_as_the_cause(client, db):
    with connection.execute_wrapper(refuse_queries):
        response = client.get("/leaderboard/")
    assert response.status_code == 503
    assert "Nothing was lost" in response.text


def test_pages_allow_no_inline_code_and_no_other_host(client, db):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
