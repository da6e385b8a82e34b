"""Neon Smash: a platform fighter for two."""
