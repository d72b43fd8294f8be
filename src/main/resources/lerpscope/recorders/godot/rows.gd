## The rows of one frame. They are kept as numbers and turned into text all at once, which is several
## times as fast as row by row.
class LerpscopeRows:
	const HEADER := ("\uFEFFframe,time,wall_time,tick,alpha,frozen,actor,kind,visible,event,"
		+ "sim_angle,render_angle,sim_x,sim_y,render_x,render_y,screen_x,screen_y,sim_z,render_z,"
		+ "sim_qx,sim_qy,sim_qz,sim_qw,render_qx,render_qy,render_qz,render_qw,"
		+ "camera_angle,camera_x,camera_y,camera_z,camera_qx,camera_qy,camera_qz,camera_qw,"
		+ "script,scene,rides_on,traits,run_error,engine,not_recorded\n")
	## From "visible" to "camera_qw".
	const CELLS_OF_A_POSE := 28
	const EMPTY := Vector2(NAN, NAN)
	const END_OF_ROW := Vector2(INF, INF)

	## The cells from "frame" to "frozen".
	var first_cells: String
	## For each row its cells from "actor" to "event", and its numbers in pairs, in the header's order.
	var names_2d := PackedStringArray()
	var numbers_2d := PackedVector2Array()
	var names_3d := PackedStringArray()
	var numbers_3d := PackedVector2Array()
	var camera := PackedVector2Array([EMPTY, EMPTY, EMPTY, EMPTY])
	var camera_rows := 0
	var engine := ""
	var not_recorded := ""

	var _descriptions := ""

	## Such a row has no position, and only tells of its actor.
	func add_description(name_cells: String, cells: String) -> void:
		_descriptions += first_cells + name_cells + ",".repeat(CELLS_OF_A_POSE) + cells + ",,,\n"

	func add_2d(name_cells: String, angles: Vector2, simulated: Vector2, drawn: Vector2, pixel: Vector2) -> void:
		names_2d.append(name_cells)
		numbers_2d.append(angles)
		numbers_2d.append(simulated)
		numbers_2d.append(drawn)
		numbers_2d.append(pixel)
		numbers_2d.append(END_OF_ROW)

	func add_3d(name_cells: String, simulated: Transform3D, drawn: Transform3D, pixel: Vector2) -> void:
		var place := simulated.origin
		var drawn_place := drawn.origin
		var turn := LerpscopeSpace.rotation_of(simulated.basis)
		var drawn_turn := turn if drawn.basis == simulated.basis else LerpscopeSpace.rotation_of(drawn.basis)
		names_3d.append(name_cells)
		numbers_3d.append(Vector2(place.x, place.y))
		numbers_3d.append(Vector2(drawn_place.x, drawn_place.y))
		numbers_3d.append(pixel)
		numbers_3d.append(Vector2(place.z, drawn_place.z))
		numbers_3d.append(Vector2(turn.x, turn.y))
		numbers_3d.append(Vector2(turn.z, turn.w))
		numbers_3d.append(Vector2(drawn_turn.x, drawn_turn.y))
		numbers_3d.append(Vector2(drawn_turn.z, drawn_turn.w))
		numbers_3d.append(END_OF_ROW)

	func to_text() -> String:
		if names_2d.size() + names_3d.size() == camera_rows:
			# It carries the time and the camera on a frame that has no actor.
			add_2d("(scenery),,1,,", EMPTY, Vector2.ZERO, Vector2.ZERO, EMPTY)
		var camera_cells := "," + _cells_of(camera)
		var text := (_text_of(names_2d, numbers_2d, "", ",0,0,,,,,,,," + camera_cells)
			+ _text_of(names_3d, numbers_3d, ",,", camera_cells))
		if engine.is_empty() and not_recorded.is_empty():
			return text + _descriptions
		return text.trim_suffix(",,\n") + ",%s,%s\n" % [engine, "" if not_recorded.is_empty() else text_cell(not_recorded)] + (
			_descriptions)

	static func text_cell(text: String) -> String:
		# The apostrophe keeps a spreadsheet from running the text as a formula.
		var guard := "'" if text.lstrip("'").left(1) in ["=", "+", "-", "@"] else ""
		return "\"%s%s\"" % [guard, text.replace("\"", "\"\"")]

	func _text_of(names: PackedStringArray, numbers: PackedVector2Array, before: String, after: String) -> String:
		if names.is_empty():
			return ""
		var rows := (_cells_of(numbers) + ",").split(",inf,inf,", false)
		for index in rows.size():
			rows[index] = names[index] + before + rows[index]
		var end := after + ",,,,,,,\n"
		return first_cells + (end + first_cells).join(rows) + end

	static func _cells_of(pairs: PackedVector2Array) -> String:
		# Before Godot 4.5, var_to_str() keeps only six digits.
		if Engine.get_version_info().hex >= 0x040500:
			# It has no type, since Godot 4.4 would not load a call of String.remove_chars().
			var text: Variant = var_to_str(pairs).trim_prefix("PackedVector2Array(")
			return text.remove_chars(" )").replace("nan", "")
		var cells := PackedStringArray()
		for pair in pairs:
			cells.append("%.7f,%.7f" % [pair.x, pair.y])
		return ",".join(cells).replace("nan", "")
