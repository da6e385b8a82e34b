"""The arenas, from the bottom up. Outside Ascent there is only the first."""

from blade_rush.view.stages import arena, garden, summit

STAGES = arena.STAGE, garden.STAGE, summit.STAGE
