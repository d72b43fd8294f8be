extends AnimationPlayer


func _ready() -> void:
	play("move")
