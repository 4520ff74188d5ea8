"""What pages show, worked out apart from the views that serve them."""
