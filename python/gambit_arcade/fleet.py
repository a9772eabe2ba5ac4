"""Deprecated: what was here is in `pool`, where `Fleet` is `ServerPool`."""

from .pool import *  # noqa: F403
from .pool import MAX_ENVS_PER_WORKER, MAX_WORKERS, ServerPool, open_fields

Fleet = ServerPool
MOST_ENVS_A_WORKER = MAX_ENVS_PER_WORKER
MOST_WORKERS = MAX_WORKERS
terms_of = open_fields
