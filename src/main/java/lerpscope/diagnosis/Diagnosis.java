package lerpscope.diagnosis;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.measure.ActorMeasures;
import lerpscope.measure.Measures;
import lerpscope.measure.Meter;
import lerpscope.measure.Verdict;
import lerpscope.recording.Recording;
import lerpscope.settings.Decimals;

/** A recording's measures and the causes of its jitter. It comes from positions and times alone. */
public record Diagnosis(Measures measures, List<Finding> findings, List<Note> notes) {
    public static Diagnosis of(Recording recording, Meter meter) {
        Measures measures = meter.measures();
        List<ActorMeasures> failing = measures.actors().stream()
                .filter(actor -> actor.figures().fails())
                .sorted(ActorMeasures.WORST_FIRST)
                .toList();
        if (failing.isEmpty()) {
            return new Diagnosis(measures, List.of(), List.of());
        }
        ActorMeasures worst = failing.get(0);
        int frame = Math.max(0, worst.firstFailingFrame());
        Finding finding = new Finding(
                Cause.UNEXPLAINED,
                failing.stream().map(ActorMeasures::name).distinct().toList(),
                frame,
                frame,
                worst.name(),
                worst.name() + " fails a measure at "
                        + Decimals.fixed(recording.schedule().seconds(frame), 2) + " s.");
        return new Diagnosis(measures, List.of(finding), List.of());
    }

    /** With what the reader said of the file, ahead of the other notes. */
    public Diagnosis withImportNotices(List<String> notices) {
        return new Diagnosis(
                measures,
                findings,
                Stream.concat(notices.stream().map(text -> new Note("import", text)), notes.stream())
                        .toList());
    }

    public Verdict verdict() {
        return verdict(Set.of());
    }

    /** Every measure over its limit belongs to some finding, so waiving a cause waives the measures it explains. */
    public Verdict verdict(Set<Cause> allowed) {
        if (findings.stream().anyMatch(finding -> !allowed.contains(finding.cause()))) {
            return Verdict.FAIL;
        }
        return findings.isEmpty() ? measures.verdict() : Verdict.PASS;
    }
}
