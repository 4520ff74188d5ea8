"""The modes, characters and scenes that a new site starts with."""
