"""Conversations to watch, as plain logs. What the listener makes of them is never written down."""

import asyncio
from functools import cache
from pathlib import Path

from eavesdrop.logs.digest import Digest, Order, make_digest


@cache
def judged_sample(slug: str) -> Digest:
    return asyncio.run(make_digest(Order(Path(__file__).with_name(f"{slug}.txt").read_bytes())))
