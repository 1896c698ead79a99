"""Adapting a model to new text: what to label, refitting on the labels, and auditing them."""
