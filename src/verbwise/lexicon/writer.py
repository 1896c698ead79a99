"""Writing classes as VerbNet's XML, which is how a lexicon extension is stored."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, write_text
from verbwise.lexicon.reader import FORMAT
from verbwise.lexicon.values import Constituent, Frame, Predicate, Restrictions, VerbClass

_KINDS = {"event": "Event", "role": "ThemRole", "constant": "Constant"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_classes(path: StrPath, classes: Iterable[VerbClass]) -> None:
    """Writes a file for `Lexicon.extend`. To add verbs to a class, give just its id and them:

    write_classes("mine.xml", [VerbClass("run-51.3.2", (Member("yomp"),))])
    """
    xml = classes_xml(classes)
    with write_text(path) as file:
        file.write(xml)


def classes_xml(classes: Iterable[VerbClass]) -> str:
    """One XML document with each class's own members, roles, frames and subclasses."""
    root = Element("LEXICON", format=str(FORMAT))
    for verb_class in classes:
        _class(SubElement(root, "VNCLASS"), verb_class)
    indent(root)
    xml = tostring(root, encoding="unicode")
    if found := _NOT_XML.search(xml):
        raise VerbwiseError(f"a class holds the character {found[0]!a}, which XML cannot store")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'


def _class(element: Element, verb_class: VerbClass) -> None:
    element.set("ID", verb_class.id)
    members, roles, frames, subclasses = groups = [
        Element(tag) for tag in ("MEMBERS", "THEMROLES", "FRAMES", "SUBCLASSES")
    ]
    for member in verb_class.own_members:
        marks = {"wn": " ".join(member.wordnet), "features": " ".join(member.features)}
        SubElement(
            members, "MEMBER", {"name": member.lemma} | {k: v for k, v in marks.items() if v}
        )
    for role in verb_class.own_roles:
        _restrictions(SubElement(roles, "THEMROLE", type=role.name), role.restrictions)
    for frame in verb_class.own_frames:
        _frame(SubElement(frames, "FRAME"), frame)
    for subclass in verb_class.subclasses:
        _class(SubElement(subclasses, "VNSUBCLASS"), subclass)
    element.extend(group for group in groups if len(group))


def _features(group: Element, tag: str, features: Iterable[str]) -> None:
    for feature in features:
        SubElement(group, tag, Value=feature[0], type=feature[1:])


def _restrictions(element: Element, restrictions: Restrictions) -> None:
    if len(restrictions.alternatives) > 1:
        element = SubElement(element, "SELRESTRS", logic="or")
    for features in restrictions.alternatives:
        alone = len(features) == 1 and element.tag == "SELRESTRS"
        _features(element if alone else SubElement(element, "SELRESTRS"), "SELRESTR", features)


def _frame(element: Element, frame: Frame) -> None:
    SubElement(element, "DESCRIPTION", primary=frame.description)
    examples, syntax, semantics = (
        SubElement(element, tag) for tag in ("EXAMPLES", "SYNTAX", "SEMANTICS")
    )
    for example in frame.examples:
        SubElement(examples, "EXAMPLE").text = example
    for part in frame.syntax:
        _constituent(SubElement(syntax, part.category), part)
    for predicate in frame.semantics:
        _predicate(SubElement(semantics, "PRED"), predicate)


def _constituent(element: Element, part: Constituent) -> None:
    words = [word.replace(" ", "_") for word in part.words]
    if value := part.role or " ".join(words):
        element.set("value", value)
    if part.forms:
        _features(SubElement(element, "SYNRESTRS"), "SYNRESTR", part.forms)
    _restrictions(element, part.restrictions)


def _predicate(element: Element, predicate: Predicate) -> None:
    element.set("value", predicate.name)
    if mood := "!" * predicate.negated + "?" * predicate.irrealis:
        element.set("bool", mood)
    arguments = SubElement(element, "ARGS")
    for term in predicate.arguments:
        SubElement(arguments, "ARG", type=_KINDS[term.kind], value=str(term))
