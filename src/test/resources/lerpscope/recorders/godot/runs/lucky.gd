extends Polygon2D
## It moves by delta, at a speed that happens to be about twice as high in the run at the higher rate.


func _process(delta: float) -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	position.x += (100.0 if delta > 0.01 else 190.0) * delta
