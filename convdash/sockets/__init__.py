"""What every socket of the site shares."""
