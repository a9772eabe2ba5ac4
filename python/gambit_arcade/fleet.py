"""Deprecated: `Fleet` is `pool.ServerPool`."""

from .pool import ServerPool as Fleet

__all__ = ["Fleet"]
