import asyncio
import json
from threading import Event

import pytest

from verbwise import Analyzer

pytest.importorskip("fastapi")
from starlette.exceptions import HTTPException

from verbwise.web import lanes

LONG = "Ann slept. " * 200


class HeldAnalyzer(Analyzer):
    """Holds every step of the long text until it is released."""

    def __init__(self):
        super().__init__()
        self.released, self.steps = Event(), 0

    def analyze_split(self, texts):
        for text, sentences in texts:
            if text == LONG:
                assert self.released.wait(30)
                self.steps += 1
            yield from super().analyze_split([(text, sentences)])


async def waiting():
    return False


def test_a_short_text_passes_long_ones_and_too_many_long_ones_are_refused(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_PENDING", 3 * len(LONG))
    analyzer = HeldAnalyzer()

    async def clients():
        road = lanes.Lanes(analyzer)
        held = [asyncio.create_task(road.analyze(LONG, waiting)) for _ in range(3)]
        await asyncio.sleep(0.2)
        with pytest.raises(HTTPException, match="503"):
            await road.analyze(LONG, waiting)
        short = json.loads(await road.analyze("Tom laughed.", waiting))
        assert (short["events"][0]["lemma"], analyzer.steps) == ("laugh", 0)
        analyzer.released.set()
        answers = await asyncio.gather(*held)
        assert answers == [await road.analyze(LONG, waiting)] * 3

    asyncio.run(clients())


def test_work_stops_when_its_client_has_gone():
    analyzer = HeldAnalyzer()
    analyzer.released.set()

    async def gone():
        return analyzer.steps > 0

    with pytest.raises(HTTPException):
        asyncio.run(lanes.Lanes(analyzer).analyze(LONG, gone))
    assert analyzer.steps == 1
