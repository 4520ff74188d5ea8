"""Running the site: its data folder, its server process and its probe."""
