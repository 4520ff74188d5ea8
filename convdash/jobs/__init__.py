"""Slow work, done in a worker process under a lease, so that it is taken up again after a crash."""
