"""Who may open which games, and what each phone may see and do in one."""
