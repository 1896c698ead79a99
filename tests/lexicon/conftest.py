"""Made-up VerbNet XML, a few lines at a time."""

from functools import cache
from itertools import count

import pytest

from verbwise.lexicon import Lexicon


class Xml:
    """Writes the elements that a test does not care about."""

    def __init__(self, folder):
        self.folder, self._numbers = folder, count()

    def file(self, text, name=None):
        path = self.folder / (name or f"{next(self._numbers)}.xml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def load(self, *classes):
        return Lexicon.load(self.file(f"<LEXICON>{''.join(classes)}</LEXICON>"))

    @staticmethod
    def verb_class(class_id, members="", roles="", inside="", tag="VNCLASS"):
        members = "".join(f'<MEMBER name="{one}"/>' for one in members.split(",") if one)
        roles = "".join(f'<THEMROLE type="{one}"/>' for one in roles.split())
        return (
            f'<{tag} ID="{class_id}"><MEMBERS>{members}</MEMBERS>'
            f"<THEMROLES>{roles}</THEMROLES>{inside}</{tag}>"
        )

    def subclass(self, *parts, **named):
        return f"<SUBCLASSES>{self.verb_class(*parts, **named, tag='VNSUBCLASS')}</SUBCLASSES>"

    @staticmethod
    def frame(syntax, *predicates, primary=""):
        """`syntax` is XML, or words such as "Agent V Theme to Goal"."""

        def place(word):
            tag = "PREP" if word.islower() else "NP"
            return "<VERB/>" if word == "V" else f'<{tag} value="{word}"/>'

        syntax = syntax if "<" in syntax else "".join(map(place, syntax.split()))
        return (
            f'<FRAMES><FRAME><DESCRIPTION primary="{primary}"/><SYNTAX>{syntax}</SYNTAX>'
            f"<SEMANTICS>{''.join(predicates)}</SEMANTICS></FRAME></FRAMES>"
        )

    @staticmethod
    def predicate(name, event, *arguments, mood=""):
        """An argument is "Type:value", or else a role."""
        typed = [one.split(":") if ":" in one else ("ThemRole", one) for one in arguments]
        typed = [("Event", event), *typed] if event else typed
        terms = "".join(f'<ARG type="{kind}" value="{value}"/>' for kind, value in typed)
        return f'<PRED value="{name}" bool="{mood}"><ARGS>{terms}</ARGS></PRED>'

    def one_frame(self, roles, syntax, *predicates, class_id="zib-1", primary=""):
        frame = self.frame(syntax, *predicates, primary=primary)
        [found] = self.load(self.verb_class(class_id, "zib", roles, frame))
        return found.frames[0]


@pytest.fixture
def xml(tmp_path):
    return Xml(tmp_path)


@pytest.fixture(scope="session")
def verbnet(shared):
    """The real VerbNet of a version."""
    return cache(lambda version: Lexicon.load(shared / "verbnet" / f"verbnet-{version}.tar.xz"))
