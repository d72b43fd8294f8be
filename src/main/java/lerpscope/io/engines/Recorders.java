package lerpscope.io.engines;

import java.util.List;
import java.util.stream.Collectors;
import lerpscope.guard.UserError;
import lerpscope.io.engines.godot.GodotRecorder;
import lerpscope.io.engines.run.Recorder;

/** The engines that have a recorder. */
public final class Recorders {
    public static final Recorder GODOT = new GodotRecorder();
    public static final Recorder UNITY = new UnityRecorder();
    public static final List<Recorder> ALL = List.of(GODOT, UNITY);

    private Recorders() {}

    public static Recorder named(String id) {
        return ALL.stream()
                .filter(recorder -> recorder.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new UserError("There is no recorder for \"" + id + "\". Name one of "
                        + ALL.stream().map(Recorder::id).collect(Collectors.joining(", ")) + "."));
    }
}
