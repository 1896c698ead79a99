import re

import pytest

from verbwise import Lexicon

MARKUP = '"><img src=x>{{ 7*7 }}'


def test_every_class_has_a_link_and_a_page(client):
    links = re.findall(r'href="/lexicon/([^"]+)"', client.get("/lexicon").text)
    assert links == [one.id for one in Lexicon.default()]
    for link in links[::10]:
        assert f"<h1>{link}</h1>" in client.get(f"/lexicon/{link}").text


def test_empty_fields_of_the_form_do_not_narrow_a_search(client):
    page = client.get("/lexicon?q=broke&role=&predicate=&frame=").text
    assert 'href="/lexicon/break-45.1"' in page
    assert "give-13.1" not in page


@pytest.mark.parametrize("path", ["/lexicon?q=", "/lexicon?frame=", "/lexicon?role=", "/lexicon/"])
def test_markup_in_an_address_stays_text(client, path):
    page = client.get(path + MARKUP).text
    assert "&lt;img src=x&gt;{{ 7*7 }}" in page
    assert "<img" not in page


def test_an_unknown_class_is_not_found(client):
    response = client.get("/lexicon/give-13.9")
    assert response.status_code == 404
    assert "Did you mean give-13.1" in response.text
