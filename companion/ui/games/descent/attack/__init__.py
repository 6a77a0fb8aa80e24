"""An attack, from aiming to wounds."""
