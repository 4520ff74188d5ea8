"""What a player has earned, in any part of the site."""
