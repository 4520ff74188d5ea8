"""A room as people talk in it: the socket, and the listener that it sets going."""
