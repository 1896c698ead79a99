import pytest

from verbwise import Analyzer


@pytest.fixture(scope="session")
def address():
    pytest.importorskip("fastapi")
    from verbwise.web.server import create_app, serving

    with serving(create_app(Analyzer(), ["Verbs.Example"])) as address:
        yield address


@pytest.fixture(scope="session")
def client(address):
    httpx = pytest.importorskip("httpx")
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        yield client
