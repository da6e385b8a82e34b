"""The screens that every game has, in its own palette and language."""
