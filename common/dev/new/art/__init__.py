"""Makes the pictures, maps, models and sounds that the templates start with."""
