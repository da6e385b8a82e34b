"""Retro Rumble: a pixel-neon brawler."""
