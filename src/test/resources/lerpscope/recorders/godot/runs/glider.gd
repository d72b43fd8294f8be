extends Polygon2D


func _process(delta: float) -> void:
	position.x += 200.0 * delta
