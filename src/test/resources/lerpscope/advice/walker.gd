extends CharacterBody2D
## Moves on every frame, by the time since the last one that was not dropped.

var _last_frame := Engine.get_process_frames()


func _process(delta: float) -> void:
	position.x += 600.0 * delta * (Engine.get_process_frames() - _last_frame)
	_last_frame = Engine.get_process_frames()
