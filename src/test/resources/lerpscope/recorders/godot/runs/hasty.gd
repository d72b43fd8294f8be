extends Polygon2D


func _process(_delta: float) -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	position.x += 2.0
