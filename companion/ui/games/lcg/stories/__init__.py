"""A story's sheets and preview."""
