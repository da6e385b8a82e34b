"""The function keys of `dev` and `replay`, and what they draw over a game."""
