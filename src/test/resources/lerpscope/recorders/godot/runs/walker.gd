extends Polygon2D


func _physics_process(delta: float) -> void:
	position.x += 200.0 * delta
