"""The alley's flat art, in centimetres."""
