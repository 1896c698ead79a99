"""Whether a sentence says that each of its events happened.

A verb's truth is that of its own words ("might", "never", "nobody") times that of its context:
the clause that it stands in, the verb that governs it, or the verb that it is joined to. There is
no parse, so the context is read from the words before the verb and from the tagged spans.
"""

from verbwise.analysis.assertion.negation import without_false_negation
from verbwise.analysis.assertion.verdicts import assertions

__all__ = ["assertions", "without_false_negation"]
