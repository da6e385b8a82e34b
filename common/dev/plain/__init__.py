"""The tools for a plain Ursina app, whose script makes its own window and calls `app.run()`."""
