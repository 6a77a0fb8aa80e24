"""Several phones at one table, with `companion --lan`."""
