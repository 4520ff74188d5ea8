"""Verbs that do one thing in one transaction."""
