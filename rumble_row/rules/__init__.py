"""The rules: plain Python, in metres and ticks. X is right and y is up."""
