"""The screens of Reign of Cthulhu."""
