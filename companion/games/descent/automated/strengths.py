from companion.games.descent.automated.mind import Mind

MINDS: dict[str, Mind] = {}
