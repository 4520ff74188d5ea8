"""Verbs. Each that changes a work first takes its row's lock, so that a work changes one step at a time."""
