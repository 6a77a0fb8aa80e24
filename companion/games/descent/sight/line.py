"""The straight line between the centres of two spaces, in whole numbers."""

from companion.games.descent.sight.sketch import Space


def spaces_along(start: Space, end: Space) -> tuple[Space, ...]:
    """Every space whose inside the line crosses, in order. A diagonal step is a corner that it only touches."""
    across, down = abs(end.x - start.x), abs(end.y - start.y)
    dx, dy = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    columns = rows = 0
    spaces = [start]
    while (columns, rows) != (across, down):
        # The next column begins (2 * columns + 1) / (2 * across) of the way along, and likewise the next row.
        to_column, to_row = (2 * columns + 1) * down, (2 * rows + 1) * across
        columns += to_column <= to_row
        rows += to_row <= to_column
        spaces.append(Space(start.x + columns * dx, start.y + rows * dy))
    return tuple(spaces)
