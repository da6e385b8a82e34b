"""Entities that show an artist's files: sprites, levels and models."""
