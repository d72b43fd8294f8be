extends Polygon2D

var speed := no_such_function()
