"""What can be done to a room, each in one transaction."""
