"""The rules: plain Python, one tick at a time."""
