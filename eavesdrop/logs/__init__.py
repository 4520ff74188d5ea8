"""Chat logs as people export them, and reports of replaying one. No Django."""
