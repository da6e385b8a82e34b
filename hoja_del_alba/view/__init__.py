"""What the player sees. It reads the world and never writes to it."""
