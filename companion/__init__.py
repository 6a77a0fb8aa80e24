"""A companion for the board-game table. docs/architecture.md names the public surface."""
