"""Manuscripts: quality reports, spoiler and consistency checks, and an approval gate for fiction."""
