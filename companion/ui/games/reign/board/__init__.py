"""The map, the investigators and their actions."""
