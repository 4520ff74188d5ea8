"""LINE's text exports, which have no specification and mostly no escaping."""
