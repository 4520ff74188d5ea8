"""The listener: when to speak into a group's talk, and what to say. It has no ORM and no clock."""
