"""A game's picture in the hub."""
