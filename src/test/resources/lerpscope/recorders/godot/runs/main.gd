extends Node2D
## Each of the game's arguments names a script, which gets a square of its own, or a way for the run to go wrong.

var _arguments := OS.get_cmdline_user_args()


func _ready() -> void:
	get_tree().physics_interpolation = not "unblended" in _arguments
	for argument in _arguments:
		if ResourceLoader.exists("res://%s.gd" % argument):
			var square := Polygon2D.new()
			square.name = argument.to_pascal_case()
			square.polygon = [Vector2(-9, -9), Vector2(9, -9), Vector2(9, 9), Vector2(-9, 9)]
			square.position = Vector2(100, 100 + 50 * get_child_count())
			square.set_script(load("res://%s.gd" % argument))
			add_child(square)


func _physics_process(_delta: float) -> void:
	if Engine.get_physics_frames() != 100:
		return
	if "crash" in _arguments:
		OS.kill(OS.get_process_id())
	if "exit" in _arguments:
		get_tree().quit(7)
	while "hang" in _arguments:
		OS.delay_msec(10)
