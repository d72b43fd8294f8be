package lerpscope.diagnosis.advice;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.recording.Engine;

/**
 * How to fix one cause.
 *
 * @param engine in whose terms the fix and the code are: the one asked for, or plain code where it has nothing of its own
 * @param also what else the fix needs, and the other ways to it
 * @param sources where each fact about the engine was read or tried
 */
public record Advice(Engine engine, String fix, List<String> also, List<CodeChange> code, List<String> sources) {
    public static Advice of(Cause cause, Engine engine) {
        return AdviceFile.of(engine)
                .entryFor(AdviceFile.keyOf(cause, null), Set.of())
                .advice();
    }

    /** The fix with all that goes with it, as one paragraph. */
    public String inFull() {
        return Stream.concat(Stream.of(fix), also.stream()).collect(Collectors.joining(" "));
    }

    /** Such as "Fix in Godot". */
    public String heading() {
        return engine == Engine.PLAIN ? "Fix" : "Fix in " + engine.title();
    }
}
