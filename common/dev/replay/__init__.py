"""`replay`: checking a recording, and making a GIF of it."""
