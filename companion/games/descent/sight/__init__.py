"""Sight, range, areas and spawn places on a sketch of a few spaces."""
