"""The embedded engine: no key, no network, milliseconds."""

from eavesdrop.listener.embedded.ear import Ear, version, warm_up

__all__ = ["Ear", "version", "warm_up"]
