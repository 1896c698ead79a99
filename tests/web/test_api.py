import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import verbwise

TEXT = "😀 Ann gave up. Tom broke the window with a hammer. He did not give Bob the <b>key</b>.\n\n"


def analyze(client, text):
    return client.post("/api/analyze", content=json.dumps({"text": text}), headers=JSON)


JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("text", ["", TEXT, TEXT * 40, " " * 3000], ids=lambda text: str(len(text)))
def test_the_answer_is_that_of_the_library(client, text):
    assert analyze(client, text).json() == verbwise.analyze(text).to_dict()


def test_the_description_names_every_field_of_the_answer(client):
    from verbwise.web.schemas import Analysis

    answer = analyze(client, TEXT).json()
    assert any(event["changes"] for event in answer["events"])
    assert Analysis.model_validate(answer).model_dump() == answer
    paths = client.get("/openapi.json").json()["paths"]
    assert list(paths) == ["/api/analyze", "/api/classes", "/api/classes/{class_id}"]


def test_fifty_clients_each_get_their_own_answer(client):
    texts = [f"Ann gave Bob {number} keys." for number in range(50)]
    with ThreadPoolExecutor(50) as pool:
        answers = list(pool.map(lambda text: analyze(client, text).json(), texts))
    assert answers == [one.to_dict() for one in verbwise.analyze_many(texts)]


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        ("{}", JSON, "body.text: Field required"),
        ('{"text": 5}', JSON, "valid string"),
        ('{"text": "Hi", "texts": []}', JSON, "body.texts"),
        ('{"text": ', JSON, "JSON decode error"),
        ('{"text": "Hi"}', {"Content-Type": "text/plain"}, "Content-Type: application/json"),
    ],
)
def test_a_malformed_request_is_told_the_cause(client, body, headers, cause):
    response = client.post("/api/analyze", content=body, headers=headers)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"[" * 100_000, b'{"text": "\xff"}', rb'{"text": "Ann slept \ud800"}', rb'{"\ud800": 1}'],
    ids=["nested", "not UTF-8", "surrogate", "surrogate key"],
)
def test_an_odd_body_is_no_server_error(client, body):
    assert client.post("/api/analyze", content=body, headers=JSON).status_code < 500


def test_search_finds_a_verb_by_any_form_and_narrows_by_role(client):
    found = client.get("/api/classes", params={"q": "gave", "role": "recipient"}).json()
    assert ("give", "give-13.1") in [(one["lemma"], one["class_id"]) for one in found]
    assert len(found) < len(client.get("/api/classes", params={"q": "gave"}).json())


def test_a_subclass_comes_with_what_it_inherits(client):
    found = client.get("/api/classes/give-13.1-1").json()
    assert "sell" in found["members"]
    assert "Agent V Theme {to} Recipient" in [frame["pattern"] for frame in found["frames"]]


@pytest.mark.parametrize(
    ("path", "hint"), [("/give-13.9", "give-13.1"), ("?role=Recipeint", "Recipient")]
)
def test_an_unknown_name_gets_the_nearest(client, path, hint):
    response = client.get(f"/api/classes{path}")
    assert response.status_code == 404
    assert hint in response.json()["detail"]
