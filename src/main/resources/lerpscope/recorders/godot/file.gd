## One frame: its time, what was in view, and its rows.
class LerpscopeFrame:
	var number: int
	var time: float
	var length: float
	var tick_seconds: float
	## How many ticks this frame brought.
	var ticks: int
	## How many the last frame that had any brought.
	var newest_ticks: int
	var alpha: float
	var alpha_change: float
	var has_own_loop: bool
	var is_paused: bool
	var is_faded_out: bool
	var main_view: LerpscopeView
	## The main view's world, unless the game is paused or faded out, or the view snaps to pixels.
	var plain_world: Resource
	var other_views: Array[LerpscopeView] = []
	var rows := LerpscopeRows.new()
	## How many rows may still be added to it.
	var undecided_rows := 0


## The CSV file. Frames wait for a moment before they are written, since a node's first move shows that
## its last frames at rest are needed too. Another thread then writes them, one batch at a time.
class LerpscopeFile:
	const TICKS_TO_WAIT := 3
	const NO_TASK := -1

	var waiting_frames: Array[LerpscopeFrame] = []
	## How long the file should be. A full disk leaves it shorter.
	var bytes := 0

	var _file: FileAccess
	var _task := NO_TASK

	## Returns null where nothing is to be recorded.
	static func open() -> LerpscopeFile:
		var path := OS.get_environment("LERPSCOPE_OUT")
		# A recorder that was left in a release must not fill players' disks.
		if path.is_empty() and OS.is_debug_build():
			var now := Time.get_datetime_string_from_system().replace(":", "-")
			path = "user://lerpscope-%s-%d.csv" % [now, OS.get_process_id()]
		if path.is_empty():
			return null
		var file := FileAccess.open(path, FileAccess.WRITE)
		if file == null:
			push_error("Lerpscope cannot write %s: %s" % [path, error_string(FileAccess.get_open_error())])
			return null
		print("Lerpscope is recording to ", file.get_path_absolute())
		return LerpscopeFile.new(file)

	func _init(file: FileAccess) -> void:
		_file = file
		_store(LerpscopeRows.HEADER)

	func add(frame: LerpscopeFrame) -> void:
		waiting_frames.append(frame)
		_write_frames_before(frame.time - TICKS_TO_WAIT * frame.tick_seconds)

	func write_all() -> void:
		_write_frames_before(INF)
		_wait_for_writing()

	func _write_frames_before(time: float) -> void:
		var batch: Array[LerpscopeRows] = []
		while not waiting_frames.is_empty() and waiting_frames[0].time < time and waiting_frames[0].undecided_rows == 0:
			batch.append(waiting_frames.pop_front().rows)
		if not batch.is_empty():
			_wait_for_writing()
			_task = WorkerThreadPool.add_task(_write.bind(batch), true)

	func _wait_for_writing() -> void:
		if _task != NO_TASK:
			WorkerThreadPool.wait_for_task_completion(_task)
			_task = NO_TASK

	func _write(batch: Array[LerpscopeRows]) -> void:
		for rows in batch:
			_store(rows.to_text())
		_file.flush()

	func _store(text: String) -> void:
		var buffer := text.to_utf8_buffer()
		bytes += buffer.size()
		_file.store_buffer(buffer)
