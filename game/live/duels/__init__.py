"""A duel as it is played: the socket, and the work that it sets going."""
