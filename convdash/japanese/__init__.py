"""Japanese text: decoding, normalising and tokens. Nothing here imports Django."""
