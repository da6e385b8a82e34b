"""`sim`: matches between CPUs, with no window."""
