#!/usr/bin/env python
"""The same program as the ``convdash`` console script."""

from convdash.cli import main

if __name__ == "__main__":
    main()
