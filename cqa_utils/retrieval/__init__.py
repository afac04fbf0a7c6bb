"""Looking up evidence for an answer in the library."""
