"""What each event would be in each of the classes that were weighed for it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from verbwise.analysis.values import Event
from verbwise.formats.passage import Finding, Weighed

if TYPE_CHECKING:
    from verbwise.analysis.analyzer import Analyzer

FELLOW_MEMBERS = 8


def explained(analyzer: "Analyzer", finding: Finding) -> Finding:
    from verbwise.analysis.assertion import assertions
    from verbwise.analysis.events import Sentence

    if not finding.events:
        return finding
    sentence = Sentence(finding.passage.text, finding.sentence, finding.words, finding.spellings)
    lowered = [word.lower() for word in sentence.words]
    asserted = assertions(lowered, finding.tagged)
    verbs = {sentence.offsets[verb.position][1]: verb for verb in finding.tagged}

    def weighed(event: Event) -> Iterator[Weighed]:
        verb = verbs[event.verb.end]
        for class_id, probability, guess in event.alternatives:
            if class_id is None:
                yield Weighed(class_id, probability, guess)
                continue
            other = analyzer.builder.event(sentence, lowered, verb, asserted, class_id)
            telling = _telling_members(analyzer, class_id)
            members = [one.replace("_", " ") for one in telling if one != other.lemma]
            roles = analyzer.lexicon.verb_class(other.subclass_id or class_id).roles
            unfilled = [role.name for role in roles if role.name not in other.roles]
            yield Weighed(class_id, probability, guess, other, members[:FELLOW_MEMBERS], unfilled)

    return finding._replace(explanations=[list(weighed(event)) for event in finding.events])


@lru_cache(1024)
def _telling_members(analyzer: "Analyzer", class_id: str) -> list[str]:
    """The namesake, then those whose usual sense the class is, and one to spare."""
    verb_class, priors = analyzer.lexicon.verb_class(class_id), analyzer.model.priors
    ranked = sorted(
        verb_class.lemmas,
        key=lambda one: (one != verb_class.name, -priors.get((one, class_id), 0), len(one), one),
    )
    return ranked[: FELLOW_MEMBERS + 1]
