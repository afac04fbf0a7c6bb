"""The official metrics, their file format, and tests of significance."""
