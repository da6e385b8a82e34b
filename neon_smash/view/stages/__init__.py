"""The scenery of each stage."""
