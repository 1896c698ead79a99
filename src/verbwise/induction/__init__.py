"""Verb types: counting their uses, classifying them, extending the lexicon."""
