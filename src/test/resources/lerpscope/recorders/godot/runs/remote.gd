extends "res://receiver.gd"
## Gets its positions as from a peer: twenty a second, each late by up to two ticks.

var _on_the_way: Array[Dictionary] = []


func _init() -> void:
	set_multiplayer_authority(2)


func _physics_process(_delta: float) -> void:
	var tick := Engine.get_physics_frames()
	if tick % 3 == 0:
		_on_the_way.append({due = tick + randi() % 3, arguments = [Vector2(100 + 4 * tick, 100), tick / 60.0]})
	while not _on_the_way.is_empty() and _on_the_way[0].due <= tick:
		callv("receive", _on_the_way.pop_front().arguments.slice(0, get_method_argument_count("receive")))
