"""Analysing for many clients at once, so that a short text never waits for a long one."""

import json
from collections.abc import Awaitable, Callable

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException

from verbwise.analysis.analyzer import Analyzer, split
from verbwise.analysis.values import Analysis, Event

SHORT = 2_000  # characters
MAX_PENDING = 10_000_000  # characters of long texts, which bounds memory
_SENTENCES_A_STEP = 48

_dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Lanes:
    """Short and long texts have threads of their own. Long ones take turns, a step at a time."""

    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._short, self._long = CapacityLimiter(2), CapacityLimiter(2)
        self._pending = 0

    async def analyze(self, text: str, abandoned: Callable[[], Awaitable[bool]]) -> str:
        """The analysis as JSON. The work stops once `abandoned` says that nobody waits for it."""
        if len(text) <= SHORT:
            return await to_thread.run_sync(self._at_once, text, limiter=self._short)
        if self._pending + len(text) > MAX_PENDING:
            raise HTTPException(
                503, "The server is busy with other long texts. Try again", {"Retry-After": "10"}
            )
        self._pending += len(text)
        try:
            return await self._in_steps(text, abandoned)
        finally:
            self._pending -= len(text)

    def _at_once(self, text: str) -> str:
        return _dumps(self._analyzer.analyze(text).to_dict())

    async def _in_steps(self, text: str, abandoned: Callable[[], Awaitable[bool]]) -> str:
        sentences = await to_thread.run_sync(split, text, limiter=self._long)
        events: list[Event] = []
        for start in range(0, len(sentences), _SENTENCES_A_STEP):
            if await abandoned():
                raise HTTPException(499, "The client has gone")
            step = self._analyzer.analyze_split(
                [(text, sentences[start : start + _SENTENCES_A_STEP])]
            )
            events += (await to_thread.run_sync(next, step, limiter=self._long)).events
        whole = Analysis(text, tuple(one.span for one in sentences), tuple(events))
        return await to_thread.run_sync(_long_json, whole, limiter=self._long)


def _long_json(analysis: Analysis) -> str:
    """An event at a time, since one call of the encoder holds the GIL until it is done."""
    record = analysis.to_dict()
    events = ",".join([_dumps(event) for event in record.pop("events")])
    return f'{_dumps(record)[:-1]},"events":[{events}]}}'
