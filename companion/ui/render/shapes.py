"""Elements for `flet.canvas`. They stand apart because it is slow to import, and most screens draw no shape."""

import flet.canvas as cv

from companion.ui.render.elements import Group, Leaf

Canvas = Group(lambda: cv.Canvas)
Circle = Leaf(lambda: cv.Circle)
Line = Leaf(lambda: cv.Line)
Path = Leaf(lambda: cv.Path)
Rect = Leaf(lambda: cv.Rect)
Text = Leaf(lambda: cv.Text)
