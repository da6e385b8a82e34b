"""Moving boxes and rays against walls. It uses only arithmetic that is the same on every system."""
