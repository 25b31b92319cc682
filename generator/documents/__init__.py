"""Papers to read or print, one module per format."""
