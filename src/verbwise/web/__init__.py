"""The web page, the lexicon browser and the HTTP API of `verbwise serve`."""
