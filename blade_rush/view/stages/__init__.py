"""The one stage: the arena, and the city round it."""
