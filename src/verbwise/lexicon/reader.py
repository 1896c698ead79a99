"""Reading VerbNet's XML, of any version, with its slips mended."""

import difflib
import re
import tarfile
import zipfile
from collections.abc import Collection, Iterator
from itertools import product
from pathlib import Path, PurePosixPath
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath, files_below, reading
from verbwise.lexicon.values import (
    Constituent,
    Frame,
    Member,
    Predicate,
    Restrictions,
    Role,
    Term,
    VerbClass,
    split_id,
)

FORMAT = 1
MAX_BYTES = 64_000_000  # of XML in one lexicon; VerbNet has 3 MB
MAX_TAR_BYTES = 1_000_000_000  # of any kind, since a tar archive is read from end to end
MAX_DEPTH = 40  # of elements; VerbNet has 16
MAX_ALTERNATIVES = 1000  # in one restriction; VerbNet has 4

_PREPOSITION = re.compile(r"(?:as to|as if|as though|off of)\b|\S+")
_EVENT = re.compile(r"[Eeë]\d*")


def read_classes(path: StrPath) -> list[VerbClass]:
    """The classes of a folder, a zip or tar archive, or one XML file, before inheritance."""
    classes: list[VerbClass] = []
    left = MAX_BYTES
    try:
        with reading(path):
            for name, file in _documents(Path(path)):
                data = file.read(left + 1)
                left -= len(data)
                if left < 0:
                    raise VerbwiseError(f"{path}: more than {MAX_BYTES // 10**6} MB of XML")
                classes += _document(name, data)
    except (tarfile.TarError, zipfile.BadZipFile) as error:
        raise VerbwiseError(f"{path}: not a folder, an .xml file or a sound archive") from error
    except RuntimeError as error:  # zipfile's, for a password or a compression that it lacks
        raise VerbwiseError(f"{path}: {error}") from error
    if not classes:
        raise VerbwiseError(f"{path}: holds no VerbNet class (no XML with a VNCLASS element)")
    return classes


def _documents(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """Archives are read where they lie: nothing is unpacked."""

    def wanted(name: str) -> bool:
        return name.lower().endswith(".xml") and not PurePosixPath(name).name.startswith(".")

    if path.is_dir() or wanted(path.name):
        for found in files_below(path):
            if wanted(found.name):
                with found.open("rb") as file:
                    yield str(found), file
    elif zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            for name in filter(wanted, archive.namelist()):
                yield f"{path}: {name}", archive.open(name)
    else:
        with tarfile.open(path) as tar:
            for entry in tar:
                if entry.offset_data + entry.size > MAX_TAR_BYTES:
                    raise VerbwiseError(f"{path}: unpacks to more than {MAX_TAR_BYTES // 10**6} MB")
                if entry.isfile() and wanted(entry.name) and (data := tar.extractfile(entry)):
                    yield f"{path}: {entry.name}", data


def _document(name: str, data: bytes) -> list[VerbClass]:
    try:
        return _classes(ElementTree.fromstring(data))
    except DefusedXmlException as error:
        raise VerbwiseError(f"{name}: XML entities are not allowed") from error
    except ElementTree.ParseError as error:
        raise VerbwiseError(f"{name}: not XML, or not in the encoding it names: {error}") from error
    except (LookupError, ValueError) as error:
        raise VerbwiseError(f"{name}: {error}") from error


def _classes(root: Element) -> list[VerbClass]:
    level = [root]
    for _ in range(MAX_DEPTH):
        for element in level:  # an element in another letter case or a namespace must not be lost
            element.tag = element.tag.rpartition("}")[2].upper()
            element.attrib = {key.lower(): value for key, value in element.items()}
        level = [child for element in level for child in element]
    if level:
        raise VerbwiseError(f"elements are nested more than {MAX_DEPTH} deep")
    if root.get("format", str(FORMAT)) != str(FORMAT):
        raise VerbwiseError(f"format {root.get('format')} needs a newer verbwise")
    return list(map(_top_class, root.iter("VNCLASS")))


def _top_class(top: Element) -> VerbClass:
    class_id = _required(top, "id")
    try:
        for group in top.iter("MEMBERS"):
            if (group.text or "").strip() or any(one.tag != "MEMBER" for one in group):
                raise VerbwiseError('MEMBERS may hold only elements like <MEMBER name="run"/>')
        return _class(top, {_role_name(_required(role, "type")) for role in top.iter("THEMROLE")})
    except VerbwiseError as error:
        raise VerbwiseError(f"class {class_id}: {error}") from error


def _class(element: Element, declared: Collection[str], parent_id: str = "") -> VerbClass:
    class_id = _required(element, "id")
    if parent_id and split_id(class_id)[1].startswith(split_id(parent_id)[1] + "-"):
        class_id = f"{split_id(parent_id)[0]}-{split_id(class_id)[1]}"  # mends odge-46-1
    roles = (
        Role(_role_name(_required(role, "type")), _restrictions(role))
        for role in _own(element, "THEMROLE")
    )
    return VerbClass(
        class_id,
        tuple(map(_member, _own(element, "MEMBER"))),
        tuple(roles),
        tuple(_frame(frame, declared) for frame in _own(element, "FRAME")),
        tuple(_class(one, declared, class_id) for one in _own(element, "VNSUBCLASS")),
    )


def _own(element: Element, tag: str) -> Iterator[Element]:
    """The class's own elements with this tag, wherever in the class they were put."""
    for child in element:
        if child.tag == tag:
            yield child
        elif child.tag != "VNSUBCLASS":
            yield from _own(child, tag)


def _required(element: Element, attribute: str) -> str:
    if value := element.get(attribute, "").strip():
        return value
    raise VerbwiseError(f"a {element.tag} element has no {attribute} attribute")


def _member(element: Element) -> Member:
    features, senses = element.get("features", "").split(), element.get("wn", "").split()
    return Member(_required(element, "name"), tuple(features), tuple(senses))


def _role_name(written: str, declared: Collection[str] = ()) -> str:
    name = written.strip("?\\ ").title()
    if name in declared or name.endswith(("_I", "_J")):
        return name
    return next(iter(difflib.get_close_matches(name, declared, 1, 0.93)), name)


def _feature(element: Element) -> str:
    return ("-" if element.get("value") == "-" else "+") + _required(element, "type")


def _restrictions(element: Element) -> Restrictions:
    parts = [
        ((_feature(child),),) if child.tag == "SELRESTR" else _restrictions(child).alternatives
        for child in element
        if child.tag in ("SELRESTR", "SELRESTRS")
    ]
    parts = [part for part in parts if part]
    if element.get("logic") == "or" or not parts:
        return Restrictions(tuple(alternative for part in parts for alternative in part))
    alternatives: list[tuple[str, ...]] = []
    for choice in product(*parts):
        alternatives.append(sum(choice, ()))
        if len(alternatives) > MAX_ALTERNATIVES:
            raise VerbwiseError(f"a restriction has more than {MAX_ALTERNATIVES} alternatives")
    return Restrictions(tuple(alternatives))


def _frame(element: Element, declared: Collection[str]) -> Frame:
    syntax = tuple(_constituent(part, declared) for part in element.iterfind("SYNTAX/*"))
    expressed = {part.role for part in syntax if part.role}
    description = element.find("DESCRIPTION")
    primary = "" if description is None else description.get("primary", "").strip()
    if primary.lower() == "passive" and [part.category for part in syntax[:2]] == ["NP", "VERB"]:
        syntax = (syntax[1], syntax[0], *syntax[2:])  # clauses are matched as their active twins
    examples = (" ".join((one.text or "").split()) for one in element.iter("EXAMPLE"))
    return Frame(
        primary,
        syntax,
        tuple(_predicate(one, declared, expressed) for one in element.iter("PRED")),
        examples=tuple(filter(None, examples)),
    )


def _constituent(element: Element, declared: Collection[str]) -> Constituent:
    value = element.get("value", "").strip()
    role = None
    words: list[str] = []
    if element.tag == "PREP":
        words = value.split("|") if "|" in value else _PREPOSITION.findall(value)
    elif element.tag == "LEX":
        words = [value]
    elif value:
        role = _role_name(value, declared)
    return Constituent(
        element.tag,
        role,
        tuple(word.strip("? ").replace("_", " ") for word in words if word.strip()),
        tuple(map(_feature, element.iter("SYNRESTR"))),
        _restrictions(element),
    )


def _predicate(
    element: Element, declared: Collection[str], expressed: Collection[str]
) -> Predicate:
    terms = []
    for argument in element.iterfind("ARGS/ARG"):
        kind, value = argument.get("type"), argument.get("value", "").strip("? ")
        if kind == "Event" or _EVENT.fullmatch(value):
            terms.append(Term("event", value.replace("End(", "end(")))
        # PredSpecific is a role that the predicate needs and the class lacks.
        elif kind in ("ThemRole", "PredSpecific") and not value.startswith("V_"):
            for written in re.split("[,+]", value):
                term = Term("role", _role_name(written, declared))
                # VerbNet's own "?" for an unexpressed role is often missing or wrong.
                terms.append(Term("role", term.value, term.role in expressed))
        else:
            terms.append(Term("constant", value))
    mood = element.get("bool", "")
    return Predicate(_required(element, "value"), tuple(terms), "!" in mood, bool(mood.strip("!")))
