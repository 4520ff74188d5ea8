"""Training the embedded judge and measuring any judge. The server never imports this."""
