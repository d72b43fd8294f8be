package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.Unjudged;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.naming.Findings;
import lerpscope.diagnosis.notes.Note;
import lerpscope.diagnosis.notes.PacingNotes;
import lerpscope.diagnosis.notes.Situations;
import lerpscope.diagnosis.notes.TrackSituations;
import lerpscope.diagnosis.notes.UntestedNotes;
import lerpscope.settings.Names;

/** A recording's measures and the causes of its jitter. */
public record Diagnosis(Measures measures, List<Finding> findings, List<Note> notes, Situations situations) {

    public static Diagnosis of(RecordingAnalyzer analyzer) {
        return of(analyzer, Ignored.NOTHING);
    }

    public static Diagnosis of(RecordingAnalyzer analyzer, Ignored ignored) {
        Diagnosis inDegrees = asGiven(analyzer, ignored);
        return analyzer.recording()
                .withSmallAnglesAsRadians()
                .map(converted -> inDegrees.orInDoubt(asGiven(analyzer.of(converted), ignored)))
                .orElse(inDegrees);
    }

    /** Where degrees and radians give different verdicts, only what both readings find is known. */
    private Diagnosis orInDoubt(Diagnosis inRadians) {
        if (findings.isEmpty() == inRadians.findings.isEmpty()) {
            return this;
        }
        List<String> actors = Stream.concat(findings.stream(), inRadians.findings.stream())
                .flatMap(finding -> finding.actors().stream())
                .distinct()
                .toList();
        Coverage coverage = measures.coverage();
        Coverage.Gap gap = new Coverage.Gap(Unjudged.ANGLE_UNIT, coverage.judgedSeconds(), actors, true, Double.NaN);
        Diagnosis passing = findings.isEmpty() ? this : inRadians;
        return new Diagnosis(passing.measures.withCoverage(coverage.with(gap)), List.of(), passing.notes, situations);
    }

    private static Diagnosis asGiven(RecordingAnalyzer analyzer, Ignored ignored) {
        SceneFaults seen = SceneFaults.of(analyzer, ignored);
        Movers movers = Movers.in(analyzer.recording(), List.of())
                .withTeleportsOf(seen.situations().stream()
                        .filter(TrackSituations::teleports)
                        .map(TrackSituations::actor));
        List<Finding> findings = Findings.of(seen.faults(), analyzer.recording().timeline(), movers);
        Set<Cause> unnamed = EnumSet.allOf(Cause.class);
        findings.forEach(finding -> unnamed.remove(finding.cause()));
        List<Note> hidden = seen.hidden().stream()
                .filter(note -> unnamed.contains(note.cause()))
                .toList();
        List<Note> notes = new ArrayList<>(hidden);
        notes.addAll(seen.viewShakes());
        unseenNote(seen.unseen()).ifPresent(notes::add);
        notes.addAll(PacingNotes.of(analyzer, seen.situations()));
        notes.addAll(UntestedNotes.of(analyzer, seen.situations(), unnamed));
        return new Diagnosis(
                analyzer.measures(seen.measures(), ignored.names()),
                findings,
                List.copyOf(notes),
                Situations.of(analyzer, seen.situations(), seen.unseen(), hidden));
    }

    private static Optional<Note> unseenNote(List<String> actors) {
        return actors.isEmpty()
                ? Optional.empty()
                : Optional.of(new Note(
                        "unseen",
                        "A measure is over its limit for " + Names.some(actors, Names.IN_A_SENTENCE)
                                + " where the player cannot see it: hidden, off screen, or by less than a pixel."));
    }

    /** With what the reader said of the file, after any note on a hidden cause and ahead of the others. */
    public Diagnosis withImportNotices(List<String> notices) {
        List<Note> all = new ArrayList<>(notes);
        all.addAll(
                (int) notes.stream()
                        .filter(note -> note.id().equals(HiddenNotes.ID))
                        .count(),
                notices.stream().map(text -> new Note("import", text)).toList());
        return new Diagnosis(measures, findings, List.copyOf(all), situations);
    }

    public Diagnosis withNotes(List<Note> more) {
        return new Diagnosis(
                measures, findings, Stream.concat(notes.stream(), more.stream()).toList(), situations);
    }

    /** With a finding that only another run could show. It takes the place of one of the same cause. */
    public Diagnosis with(Finding finding) {
        return new Diagnosis(
                measures,
                Stream.concat(Stream.of(finding), findings.stream().filter(own -> own.cause() != finding.cause()))
                        .toList(),
                notes,
                situations);
    }

    public Diagnosis withoutNotesOn(Cause cause) {
        return new Diagnosis(
                measures,
                findings,
                notes.stream().filter(note -> note.cause() != cause).toList(),
                situations);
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
