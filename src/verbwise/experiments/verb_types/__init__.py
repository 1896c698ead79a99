"""Classifying verb types from their uses in a corpus: Li, Baker and Brew (2011), and beyond."""
