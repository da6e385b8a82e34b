"""The rules: plain Python, sixty times a second."""
