"""The state of one browser tab or app window."""
