"""The screens of Call of Cthulhu: The Card Game."""
