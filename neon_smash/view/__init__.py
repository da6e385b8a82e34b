"""What shows the world. Nothing here changes it."""
