"""The rules of a duel: pure functions, with no ORM or clock. docs/duels.md explains them."""
