"""Settings, the manifest, runs and their records."""
