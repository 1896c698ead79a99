"""What VerbNet is made of, as frozen values."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

_JOINERS = re.compile(r"[-_\s]+")
_CLASS_ID = re.compile(r"(.*?)-?(\d[\d.-]*)")


def lemma_key(lemma: str) -> str:
    """VerbNet joins a verb's words with "_", "-" or a space; all three compare alike."""
    return lemma.lower() if lemma.isalpha() else _JOINERS.sub("_", lemma.strip().lower())


def split_id(class_id: str) -> tuple[str, str]:
    """The name and the number: "see-30.1-1" gives "see" and "30.1-1"."""
    match = _CLASS_ID.fullmatch(class_id)
    return (match[1], match[2]) if match else (class_id, "")


@dataclass(frozen=True, slots=True)
class Restrictions:
    """Any one of the alternatives must hold, each being features such as "+animate"."""

    alternatives: tuple[tuple[str, ...], ...] = ()

    def allow(self, features: Collection[str]) -> bool:
        """Whether a thing with just these features ("animate", "concrete") qualifies."""
        return not self.alternatives or any(
            all((feature[1:] in features) == (feature[0] == "+") for feature in alternative)
            for alternative in self.alternatives
        )

    def __str__(self) -> str:
        return " | ".join(" & ".join(alternative) for alternative in self.alternatives)


@dataclass(frozen=True, slots=True)
class Role:
    name: str
    restrictions: Restrictions = Restrictions()

    def __str__(self) -> str:
        return f"{self.name} [{self.restrictions}]" if self.restrictions.alternatives else self.name


@dataclass(frozen=True, slots=True)
class Member:
    lemma: str
    features: tuple[str, ...] = ()
    wordnet: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Constituent:
    """A place in a frame. `category` is NP, VERB, PREP, LEX, ADV, ADJ or VP.

    `words` are the choices for a PREP or LEX; `forms` restrict syntax ("+that_comp").
    """

    category: str
    role: str | None = None
    words: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    restrictions: Restrictions = Restrictions()

    def __str__(self) -> str:
        if self.category == "PREP":
            return "{" + ("|".join(self.words) or str(self.restrictions) or "any") + "}"
        name = self.role or "|".join(self.words) or self.category.replace("VERB", "V")
        forms = [form[1:] for form in self.forms if form[0] == "+"]
        return f"{name}<{','.join(forms)}>" if forms else name


@dataclass(frozen=True, slots=True)
class Term:
    """An argument of a predicate. A role is `expressed` if the frame's syntax holds it."""

    kind: Literal["event", "role", "constant"]
    value: str
    expressed: bool = True

    @property
    def role(self) -> str:
        """The role less the _I or _J that marks one half of a plural ("they met")."""
        return self.value.removesuffix("_I").removesuffix("_J")

    def __str__(self) -> str:
        return self.value if self.expressed else f"?{self.value}"


@dataclass(frozen=True, slots=True)
class Predicate:
    """`irrealis` marks what is only promised, intended or possible."""

    name: str
    arguments: tuple[Term, ...]
    negated: bool = False
    irrealis: bool = False

    def __str__(self) -> str:
        return predicate_text(self.name, self.arguments, self.negated, self.irrealis)


def predicate_text(name: str, arguments: Collection[object], negated: bool, irrealis: bool) -> str:
    text = f"{'not ' * negated}{name}({', '.join(map(str, arguments))})"
    return f"{text} [not yet real]" if irrealis else text


@dataclass(frozen=True, slots=True)
class Frame:
    """`semantics` is as VerbNet writes it; `predicates` says the same in readable form."""

    description: str
    syntax: tuple[Constituent, ...]
    semantics: tuple[Predicate, ...]
    predicates: tuple[Predicate, ...] = ()
    examples: tuple[str, ...] = field(default=(), compare=False)

    def __hash__(self) -> int:  # frames are cache keys, and hashing every predicate is slow
        return hash(self.description)

    @property
    def roles(self) -> tuple[str, ...]:
        """The expressed roles, in order."""
        return tuple(part.role for part in self.syntax if part.role)

    @property
    def pattern(self) -> str:
        """Such as "Agent V Theme {to} Recipient"."""
        return " ".join(map(str, self.syntax))

    def __str__(self) -> str:
        return self.pattern

    def __repr__(self) -> str:
        return f"<Frame {self.pattern}>"


@dataclass(frozen=True)
class VerbClass:
    """A class or subclass. `roles` and `frames` include what it inherits."""

    id: str
    own_members: tuple[Member, ...] = field(default=(), repr=False)
    own_roles: tuple[Role, ...] = field(default=(), repr=False)
    own_frames: tuple[Frame, ...] = field(default=(), repr=False)
    subclasses: tuple["VerbClass", ...] = field(default=(), repr=False)
    roles: tuple[Role, ...] = field(default=(), repr=False)
    frames: tuple[Frame, ...] = field(default=(), repr=False)
    ancestors: tuple[str, ...] = field(default=(), repr=False)

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def name(self) -> str:
        return split_id(self.id)[0]

    @property
    def number(self) -> str:
        return split_id(self.id)[1]

    @property
    def top_id(self) -> str:
        return self.ancestors[0] if self.ancestors else self.id

    @cached_property
    def members(self) -> tuple[Member, ...]:
        """Its own members and those of its subclasses."""
        return tuple(member for part in self.walk() for member in part.own_members)

    @cached_property
    def lemmas(self) -> frozenset[str]:
        """The members, as keys."""
        return frozenset(lemma_key(member.lemma) for member in self.members)

    def walk(self) -> Iterator["VerbClass"]:
        """The class and all below it, parents first."""
        yield self
        for subclass in self.subclasses:
            yield from subclass.walk()

    def under(self, parent: "VerbClass | None") -> "VerbClass":
        """The class with what it inherits from `parent`, handed on to its subclasses."""
        roles = {role.name: role for role in (parent.roles if parent else ()) + self.own_roles}
        for frame in self.own_frames:
            roles.update({name: Role(name) for name in frame.roles if name not in roles})
        heir = replace(
            self,
            roles=tuple(roles.values()),
            frames=(parent.frames if parent else ()) + self.own_frames,
            ancestors=(*parent.ancestors, parent.id) if parent else (),
        )
        return replace(heir, subclasses=tuple(one.under(heir) for one in self.subclasses))
