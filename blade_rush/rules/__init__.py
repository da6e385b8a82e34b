"""The game itself, with no window, clock or sound. X is right, y is up and z is away."""
