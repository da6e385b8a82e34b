"""What shows the world, and never changes it."""
