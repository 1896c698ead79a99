"""One module a format, reader beside writer."""
