extends Polygon2D


func receive(place: Vector2) -> void:
	position = place
