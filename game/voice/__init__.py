"""Measuring a spoken reply from its samples and its transcript. Pure functions: no Django, clock or file."""
