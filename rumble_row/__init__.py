"""Rumble Row: five street fighters, one alley, first to two rounds."""
