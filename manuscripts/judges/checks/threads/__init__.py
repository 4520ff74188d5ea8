"""The rules of the foreshadowing check. Each takes a ``Standing`` and yields findings."""
