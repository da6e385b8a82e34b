"""The rules. They never touch the engine."""
