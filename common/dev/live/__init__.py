"""`dev`: a window that outlives the game's code, and takes each save."""
