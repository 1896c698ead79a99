from contextlib import closing
from http.client import HTTPConnection

import pytest

pytest.importorskip("fastapi")
from verbwise.web.guard import MAX_BODY

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:81", "[::1]:8000", "verbs.example:443"])
def test_loopback_and_the_given_names_are_answered(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example:8000", ""])
@pytest.mark.parametrize("path", ["/", "/api/classes", "/static/page.css"])
def test_any_other_name_is_refused(client, host, path):
    response = client.get(path, headers={"Host": host})
    assert response.status_code == 400
    assert "--allow-host" in response.json()["detail"]


def test_an_oversized_body_is_refused_before_it_is_sent(address):
    with closing(HTTPConnection(address.removeprefix("http://"), timeout=30)) as connection:
        connection.request("POST", "/api/analyze", headers={"Content-Length": MAX_BODY + 1})
        response = connection.getresponse()
        assert response.status == 413
        assert b"1,000,000 bytes" in response.read()


@pytest.mark.parametrize(("excess", "status"), [(0, 200), (1, 413)])
def test_a_chunked_body_has_the_same_limit(client, excess, status):
    body = b'{"text": "Ann slept."}'.ljust(MAX_BODY + excess)
    chunks = (body[at : at + 50_000] for at in range(0, len(body), 50_000))
    assert client.post("/api/analyze", content=chunks, headers=JSON).status_code == status


def test_the_browser_may_load_nothing_from_elsewhere(client):
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
