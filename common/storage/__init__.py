"""Settings and records, in the user's own folders. It does not load the engine."""
