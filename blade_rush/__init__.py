"""Blade Rush: a hooded cyber-warrior, a ring of enemies, and a rank for style."""
