"""Training and measuring the embedded engine. The server never imports it."""
