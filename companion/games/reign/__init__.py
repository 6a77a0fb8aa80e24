"""Pandemic: Reign of Cthulhu. Page numbers in this package are those of the Italian booklet."""
