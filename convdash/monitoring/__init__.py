"""How the site is doing: what each process measures, and the page on which staff see it."""
