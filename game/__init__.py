"""Timed small talk with a character, scored for speed and quality."""
