"""For every English verb: its VerbNet class, who did what, and what follows."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from verbwise.analysis.analyzer import Analyzer, analyze, analyze_many
    from verbwise.analysis.values import Alternative, Analysis, Argument, Change, Event, Span
    from verbwise.errors import VerbwiseError
    from verbwise.formats.jsonl import read_results
    from verbwise.lexicon import Lexicon

__version__ = "0.1.0"
__all__ = [
    "Alternative",
    "Analysis",
    "Analyzer",
    "Argument",
    "Change",
    "Event",
    "Lexicon",
    "Span",
    "VerbwiseError",
    "analyze",
    "analyze_many",
    "read_results",
]

# Every spaCy pipeline imports this package for its entry point, so names load on first use.
_MODULES = ("errors", "lexicon", "analysis.values", "analysis.analyzer", "formats.jsonl")


def __getattr__(name: str) -> Any:
    for module in _MODULES if name in __all__ else ():
        if found := getattr(import_module(f"verbwise.{module}"), name, None):
            return globals().setdefault(name, found)
    raise AttributeError(f"module 'verbwise' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
