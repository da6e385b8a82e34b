"""The one stage: a road at dusk, between the mountains and a river."""
