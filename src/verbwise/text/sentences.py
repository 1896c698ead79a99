"""Sentences, as offsets into the text as given."""

import sentencex


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Each sentence, less the space around it. A blank line ends one; a line break does not."""
    spans = []
    for found in sentencex.get_sentence_boundaries("en", text.encode(errors="replace").decode()):
        start, sentence = found["start_index"], found["text"]
        if stripped := sentence.strip():
            start += len(sentence) - len(sentence.lstrip())
            spans.append((start, start + len(stripped)))
    return spans
