"""The steps of a duel. Each takes the duel's lock, so whoever loses a race finds its status changed."""
