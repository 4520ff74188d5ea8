"""Group rooms, and a listener who speaks only when it helps."""
