"""The published systems: their parses, their features and their tables."""
