import copy
import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

import verbwise
from verbwise.lexicon.table import write_table
from verbwise.model.folder import LEXICON, read_model, write_heads

spacy = pytest.importorskip("spacy")
from spacy.tokens import Doc, DocBin, Span  # noqa: E402

TEXTS = ["Ann gave Bob the key.", "", "Tom broke the window. He did not pay.", "Hello!"]
EXTENSION = """<VNCLASS ID="hand-999"><MEMBERS><MEMBER name="glorp"/></MEMBERS>
<THEMROLES><THEMROLE type="Agent"/><THEMROLE type="Theme"/></THEMROLES>
<FRAMES><FRAME><DESCRIPTION primary="NP V NP"/>
<SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/></SYNTAX>
<SEMANTICS><PRED value="glorp"><ARGS><ARG type="ThemRole" value="Agent"/></ARGS></PRED></SEMANTICS>
</FRAME></FRAMES></VNCLASS>"""


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("verbwise", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def events(doc):
    return [one.event for one in doc._.events]


def through_docbin(docs, vocab, **options):
    return list(DocBin().from_bytes(DocBin(docs=docs, **options).to_bytes()).get_docs(vocab))


def test_roles_are_labelled_spans_of_the_doc(nlp):
    doc = nlp("Ann gave the key to Bob.")
    [event] = doc._.events
    recipient = event.roles["Recipient"]
    assert isinstance(recipient, Span) and recipient.doc is doc
    assert (recipient.text, recipient.start, recipient.label_) == ("to Bob", 4, "Recipient")
    assert event.fillers["Recipient"].text == "Bob"
    assert [one.label_ for one in event.arguments] == ["ARG0", "ARG1", "ARG2"]
    assert (event.verb.text, event.lemma, event.class_id) == ("gave", "give", "give-13.1")


def test_a_blank_pipeline_agrees_with_analyze_and_gains_no_sentences(nlp):
    docs = list(nlp.pipe(TEXTS))
    assert [events(doc) for doc in docs] == [list(verbwise.analyze(t).events) for t in TEXTS]
    assert docs[2]._.events[-1].sentence.text == "He did not pay."
    assert not docs[2].has_annotation("SENT_START")


def test_the_docs_own_tokens_and_sentences_are_kept(nlp):
    words = ["Mary Ann", "slept", "\n", "Bob", "sang", ".", "Tom", "laughed"]
    starts = [True, False, True, False, False, False, False, False]
    doc = nlp(Doc(nlp.vocab, words=words, sent_starts=starts))
    assert [token.text for token in doc] == words
    assert [token.is_sent_start for token in doc] == starts
    assert [one.sentence.text for one in doc._.events] == [
        "Mary Ann slept",
        *["Bob sang . Tom laughed"] * 2,
    ]


@pytest.mark.parametrize("text", ["", " \n\n ", "😀", "\u200b"])
def test_a_text_without_words_has_no_events(nlp, text):
    assert nlp(text)._.events == []


def test_spans_follow_a_later_merge(nlp):
    doc = nlp("😀  The old man\ngave Bob the key.")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:5])
    theme = doc._.events[0].roles["Theme"]
    assert (theme.text, theme.start) == ("the key", 6)


def test_pipe_is_lazy(nlp):
    texts = iter(["Ann slept."] * 1000)
    next(nlp.pipe(texts))
    assert len(list(texts)) > 900


def test_two_processes_give_what_one_gives(nlp):
    expected = [events(nlp(text)) for text in TEXTS * 2]  # the parent's model is now loaded
    assert [events(doc) for doc in nlp.pipe(TEXTS * 2, n_process=2, batch_size=2)] == expected


def test_a_loaded_component_can_be_copied_as_for_a_spawned_process(nlp):
    doc = nlp(TEXTS[0])
    twin = copy.deepcopy(nlp.get_pipe("verbwise"))
    assert events(twin(nlp.make_doc(TEXTS[0]))) == events(doc)


def test_events_survive_docbin_twice_and_copying(nlp):
    docs = list(nlp.pipe(TEXTS))
    once = through_docbin(docs, nlp.vocab, store_user_data=True)
    assert once[0]._.events[0].roles["Agent"].doc is once[0]
    twice = through_docbin(once, nlp.vocab, store_user_data=True)
    assert [events(doc.copy()) for doc in twice] == [events(doc) for doc in docs]


def test_lost_events_are_an_error_and_not_an_empty_list(nlp):
    doc = nlp("Hello! Ann gave Bob the key.")
    for lost in (*through_docbin([doc], nlp.vocab), doc[2:].as_doc(copy_user_data=True)):
        with pytest.raises(verbwise.VerbwiseError, match="store_user_data=True"):
            _ = lost._.events


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format": 2}, "upgrade verbwise"), ({"settings": '{"lexicon": ["x"]}'}, "another lexicon")],
)
def test_a_saved_doc_that_cannot_be_read_says_why(nlp, change, message):
    doc = Doc(nlp.vocab).from_bytes(nlp(TEXTS[0]).to_bytes())
    [saved] = doc.user_data.values()
    saved.update(change)
    with pytest.raises(verbwise.VerbwiseError, match=message):
        _ = doc._.events


def test_a_saved_pipeline_carries_its_lexicon_to_a_new_interpreter_and_its_workers(tmp_path):
    extension = tmp_path / "own.xml"
    extension.write_text(EXTENSION)
    pipeline(lexicon=str(extension)).to_disk(tmp_path / "saved")
    extension.unlink()
    moved = shutil.move(tmp_path / "saved", tmp_path / "moved")
    script = """if True:
        import json, sys
        sys.modules["torch"] = None  # spaCy takes seconds to import it where it is installed
        import spacy
        doc = spacy.blank("en")("")
        untouched = "onnxruntime" not in sys.modules and not doc.has_extension("events")
        nlp = spacy.load(sys.argv[1])
        nlp.to_disk(sys.argv[1])
        [doc] = nlp.pipe(["Ann glorped the key."], n_process=2)
        print(json.dumps([untouched, str(doc._.events[0].predicates[0])]))
    """
    output = subprocess.check_output([sys.executable, "-c", script, moved])
    assert json.loads(output) == [True, "glorp(Ann)"]


def test_a_model_with_a_lexicon_of_its_own_saves_and_reads_its_events(tmp_path):
    extension, folder = tmp_path / "own.xml", tmp_path / "model"
    extension.write_text(EXTENSION)
    shipped = read_model(None)
    shutil.copytree(shipped.folder, folder)
    write_heads(replace(shipped, folder=folder, has_own_lexicon=True))
    write_table(folder / LEXICON, verbwise.Lexicon.default().extend(extension))
    nlp = pipeline(model=str(folder))
    [doc] = through_docbin([nlp("Ann glorped the key.")], nlp.vocab, store_user_data=True)
    assert str(doc._.events[0].predicates[0]) == "glorp(Ann)"


def test_a_trained_pipeline_keeps_its_parse():
    if not spacy.util.is_package("en_core_web_sm"):
        pytest.skip("spaCy's en_core_web_sm is not installed")
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    plain = nlp(TEXTS[2]).to_json()
    nlp.add_pipe("verbwise")
    doc = nlp(TEXTS[2])
    assert doc.to_json() == plain
    assert doc._.events[0].roles["Patient"].root.dep_ == "dobj"


def test_another_language_is_refused():
    with pytest.raises(verbwise.VerbwiseError, match='for "de"'):
        spacy.blank("de").add_pipe("verbwise")


def test_an_extension_of_the_same_name_is_not_overwritten(monkeypatch):
    taken = {"events": ("theirs", None, None, None)}
    monkeypatch.setattr(spacy.tokens.underscore.Underscore, "doc_extensions", taken)
    with pytest.raises(verbwise.VerbwiseError, match="has taken"):
        pipeline()
