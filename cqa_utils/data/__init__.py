"""Data sets, each read into the same table of candidates."""
