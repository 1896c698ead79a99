"""Sentences, words and lemmas, with offsets into the text as given."""
