"""The class disambiguator of Brown, Dligach and Palmer (2011), and their experiments."""
