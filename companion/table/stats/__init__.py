"""How games went: the timeline of one, and the group's wins."""
