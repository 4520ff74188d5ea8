"""What a writer can type or upload."""
