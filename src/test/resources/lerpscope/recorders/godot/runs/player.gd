extends Polygon2D
## It goes right while that key is held, at a pace that each press of the space bar draws at random.

var _speed := 100.0 if not "slowed" in OS.get_cmdline_user_args() else 40.0
var _pace := 1.0


func _ready() -> void:
	randomize()


func _physics_process(delta: float) -> void:
	if Input.is_action_just_pressed("ui_accept"):
		_pace = randf_range(1.5, 2.5)
	position.x += Input.get_axis("ui_left", "ui_right") * _speed * _pace * delta
