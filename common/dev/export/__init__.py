"""`export`: a zip that runs without Python."""
