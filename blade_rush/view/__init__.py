"""What shows the world. Models face +x, with their left side toward +z."""
