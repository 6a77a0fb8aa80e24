"""The overlord's cards and monsters."""
