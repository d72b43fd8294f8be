package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.measure.Measures;
import lerpscope.measure.Meter;
import lerpscope.measure.Verdict;
import lerpscope.recording.Recording;

/** A recording's measures and the causes of its jitter. It comes from positions and times alone. */
public record Diagnosis(Measures measures, List<Finding> findings, List<Note> notes) {
    public static Diagnosis of(Recording recording, Meter meter) {
        List<Examination> tracks = meter.eachTrack(track -> Examination.of(track, recording, meter));
        Optional<Following> camera = Following.best(
                tracks.stream().flatMap(track -> track.following().stream()).toList());
        List<Finding> findings = Findings.of(tracks, camera.flatMap(Following::desync));
        List<Coverage> coverage = tracks.stream().map(Examination::coverage).toList();
        List<Note> notes = new ArrayList<>(PacingNotes.of(recording.timeline(), coverage));
        notes.addAll(Untested.of(recording, meter, coverage, findings));
        return new Diagnosis(
                meter.measures(tracks.stream().map(Examination::measures).toList()), findings, List.copyOf(notes));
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
