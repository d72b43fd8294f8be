extends Polygon2D
## Ticks 20 times a second by itself, and blends by a timer that each tick sets back.

const TICK := 0.05

var _accumulator := 0.0
var _timer := 0.0
@onready var _previous := position
@onready var _current := position


func _process(delta: float) -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_accumulator += delta
	while _accumulator >= TICK:
		_accumulator -= TICK
		_previous = _current
		_current.x += 15.0
		_timer = 0.0
		get_tree().call_group("lerpscope_recorder", "tick")
		get_tree().call_group("lerpscope_recorder", "simulated", self, _current)
		if _current.x == 400.0:
			get_tree().call_group("lerpscope_recorder", "event", self, "hit")
	_timer += delta
	position = _previous.lerp(_current, minf(1.0, _timer / TICK))
