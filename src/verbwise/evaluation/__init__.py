"""Labelled sentences, and the measures of an analyzer against them."""
