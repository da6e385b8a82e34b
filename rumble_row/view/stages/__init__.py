"""The one stage, an alley: flat art, in centimetres."""
