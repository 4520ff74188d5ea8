"""What a work declares about itself, as plain values. ``manuscripts.vault`` reads them from files."""
