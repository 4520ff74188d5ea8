"""Accounts: the player, guests, signing up and logging in."""
