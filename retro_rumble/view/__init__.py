"""What is seen. Views read the world and never write to it."""
