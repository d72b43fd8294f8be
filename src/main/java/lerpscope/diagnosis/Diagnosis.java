package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.causes.Detectors;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.notes.Note;
import lerpscope.diagnosis.notes.PacingNotes;
import lerpscope.diagnosis.notes.Situations;
import lerpscope.diagnosis.notes.UntestedNotes;
import lerpscope.diagnosis.ranking.Finding;
import lerpscope.diagnosis.ranking.Ranking;
import lerpscope.diagnosis.ranking.TrackEvidence;
import lerpscope.settings.Names;

/** A recording's measures and the causes of its jitter. */
public record Diagnosis(Measures measures, List<Finding> findings, List<Note> notes, Situations situations) {
    /** The id of a note on a cause that is there but does not show. It comes before all other notes. */
    private static final String HIDDEN = "hidden";

    private static final int LISTED_ACTORS = 3;

    public static Diagnosis of(RecordingAnalyzer analyzer) {
        return of(analyzer, Ignored.NOTHING);
    }

    public static Diagnosis of(RecordingAnalyzer analyzer, Ignored ignored) {
        SceneEvidence evidence = SceneEvidence.collect(analyzer, ignored);
        Ranking ranking = new Ranking(evidence.tracks());
        List<Finding> findings = ranking.findings(analyzer.recording().timeline());
        List<Detector> unnamed = Detectors.ALL.stream()
                .filter(detector -> findings.stream().noneMatch(finding -> finding.cause() == detector.cause()))
                .toList();
        List<Note> notes = new ArrayList<>();
        for (Detector hidden : ranking.hiddenCauses()) {
            hidden.noteWhenHidden().ifPresent(text -> notes.add(new Note(HIDDEN, text, hidden.cause())));
        }
        List<String> unseen = evidence.tracks().stream()
                .filter(TrackEvidence::hasUnseenFault)
                .map(TrackEvidence::actor)
                .distinct()
                .toList();
        unseenNote(unseen).ifPresent(notes::add);
        notes.addAll(PacingNotes.of(analyzer, evidence.situations()));
        notes.addAll(UntestedNotes.of(analyzer, evidence.situations(), unnamed));
        return new Diagnosis(
                analyzer.measures(evidence.measures(), ignored.names()),
                findings,
                List.copyOf(notes),
                Situations.of(analyzer, evidence.situations(), unseen, ranking.hiddenCauses()));
    }

    private static Optional<Note> unseenNote(List<String> actors) {
        return actors.isEmpty()
                ? Optional.empty()
                : Optional.of(new Note(
                        "unseen",
                        "A measure is over its limit for " + Names.some(actors, LISTED_ACTORS)
                                + " where the player cannot see it: hidden, off screen, or by less than a pixel."));
    }

    /** With what the reader said of the file, after any note on a hidden cause and ahead of the others. */
    public Diagnosis withImportNotices(List<String> notices) {
        List<Note> all = new ArrayList<>(notes);
        all.addAll(
                (int) notes.stream().filter(note -> note.id().equals(HIDDEN)).count(),
                notices.stream().map(text -> new Note("import", text)).toList());
        return new Diagnosis(measures, findings, List.copyOf(all), situations);
    }

    public Diagnosis withNotes(List<Note> more) {
        return new Diagnosis(
                measures, findings, Stream.concat(notes.stream(), more.stream()).toList(), situations);
    }

    public Verdict verdict() {
        return verdict(Set.of());
    }

    /** Every measure over its limit belongs to some finding, so waiving a cause waives the measures that it explains. */
    public Verdict verdict(Set<Cause> allowed) {
        return Verdict.of(
                findings.stream().anyMatch(finding -> !allowed.contains(finding.cause())), measures.coverage());
    }
}
