"""`new`: a game from a template."""
