package lerpscope.diagnosis.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Ignored;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.notes.Note;
import lerpscope.recording.Recording;
import lerpscope.settings.Names;

/**
 * The terms on which a recording passes.
 *
 * @param range the time that is checked
 * @param allowed causes that the game has on purpose
 */
public record Gate(Selection range, Set<Cause> allowed, List<ActorPattern> required, List<ActorPattern> ignored) {
    private static final String IGNORED_NOTE = "ignored";
    private static final int LISTED_ACTORS = 5;

    /** The notices are what the reader said of the file. */
    public GateResult check(Recording whole, List<String> notices, Function<Recording, RecordingAnalyzer> analyzer) {
        ActorNames names = ActorNames.of(whole);
        List<String> ignoredActors =
                names.actors().stream().filter(this::ignores).toList();
        Ignored left = new Ignored(
                Set.copyOf(ignoredActors), names.hasCamera() && ignored.stream().anyMatch(ActorPattern::namesCamera));
        Recording checked = range.of(whole);
        Diagnosis diagnosis = Diagnosis.of(analyzer.apply(checked), left).withImportNotices(notices);
        return new GateResult(
                diagnosis.withNotes(notesOnIgnored(names, ignoredActors, left, diagnosis)),
                allowed,
                required.stream()
                        .map(pattern -> RequiredActor.of(pattern, names, checked, left, diagnosis.measures()))
                        .toList());
    }

    public boolean ignores(String actor) {
        return ignored.stream().anyMatch(pattern -> pattern.matches(actor));
    }

    /** A pattern that matches nothing is no error, since an actor may not spawn in every run. */
    private List<Note> notesOnIgnored(ActorNames names, List<String> ignoredActors, Ignored left, Diagnosis diagnosis) {
        List<String> texts = ignored.stream()
                .filter(pattern -> !names.anyMatch(pattern))
                .map(pattern -> "\"" + pattern + "\" is to be ignored, but no actor has that name. "
                        + names.suggestionFor(pattern))
                .collect(Collectors.toCollection(ArrayList::new));
        List<String> all = new ArrayList<>(ignoredActors);
        if (left.camera()) {
            all.add(0, "the camera");
        }
        if (!all.isEmpty()) {
            texts.add("Left out: " + Names.some(all, LISTED_ACTORS) + ".");
        }
        List<String> followed = diagnosis.findings().stream()
                .flatMap(finding -> finding.actors().stream())
                .filter(left::includes)
                .distinct()
                .toList();
        if (!followed.isEmpty()) {
            texts.add(
                    "The camera follows " + Names.some(followed, LISTED_ACTORS)
                            + ", and a fault that shakes the whole view still counts. Add --ignore camera to leave that out too.");
        }
        return texts.stream().map(text -> new Note(IGNORED_NOTE, text)).toList();
    }
}
