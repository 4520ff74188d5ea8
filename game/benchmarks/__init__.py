"""The game's part of ``convdash bench``. The server never imports it."""
