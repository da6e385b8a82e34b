"""Online play in the window: its pages, and its source of ticks."""
