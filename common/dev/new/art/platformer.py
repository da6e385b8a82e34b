"""Writes the platformer template's pictures, levels and sounds."""

from pathlib import Path

from common.dev.new.art.platformer_backdrops import write_backdrops
from common.dev.new.art.platformer_levels import write_levels
from common.dev.new.art.platformer_sounds import write_sounds
from common.dev.new.art.platformer_sprites import write_sprites
from common.dev.new.art.platformer_tiles import write_tiles


def make_art(folder: Path) -> None:
    write_sprites(folder)
    write_tiles(folder)
    write_backdrops(folder / "backdrops")
    write_levels(folder)
    write_sounds(folder / "sounds")
