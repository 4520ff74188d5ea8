"""Reading an episode for what it says of its people, places and days. The consistency checks share it."""
