"""Maps from Tiled and LDtk, in pixels from the bottom left with y up."""
