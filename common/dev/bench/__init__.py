"""`bench`: frame times, start-up and memory, against an empty Ursina window."""
