"""Boards, cards, dice and rule topics: one folder of JSON for each game."""
