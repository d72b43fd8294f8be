package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.camera.CameraMotion;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.causes.Detectors;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.notes.Note;
import lerpscope.diagnosis.notes.PacingNotes;
import lerpscope.diagnosis.notes.TrackSituations;
import lerpscope.diagnosis.notes.UntestedNotes;
import lerpscope.diagnosis.ranking.Finding;
import lerpscope.diagnosis.ranking.Ranking;
import lerpscope.diagnosis.ranking.TrackEvidence;
import lerpscope.recording.Recording;

/** A recording's measures and the causes of its jitter. */
public record Diagnosis(Measures measures, List<Finding> findings, List<Note> notes) {
    /** The id of a note on a cause that is there but does not show. It comes before all other notes. */
    private static final String HIDDEN = "hidden";

    /** All that is kept of one track once its analysis is dropped. */
    private record TrackResult(TrackEvidence evidence, TrackSituations situations) {}

    public static Diagnosis of(RecordingAnalyzer analyzer) {
        Recording recording = analyzer.recording();
        CameraMotion camera = CameraMotion.of(analyzer);
        List<TrackResult> tracks = analyzer.eachTrack(analysis -> new TrackResult(
                TrackEvidence.collect(
                        analysis, Detectors.ALL, camera, recording.history().omissions()),
                TrackSituations.of(analysis)));
        Ranking ranking = new Ranking(tracks.stream().map(TrackResult::evidence).toList());
        List<Finding> findings = ranking.findings(recording.timeline());

        List<TrackSituations> situations =
                tracks.stream().map(TrackResult::situations).toList();
        List<Detector> unnamed = Detectors.ALL.stream()
                .filter(detector -> findings.stream().noneMatch(finding -> finding.cause() == detector.cause()))
                .toList();
        List<Note> notes = new ArrayList<>();
        ranking.hiddenCauses().forEach(text -> notes.add(new Note(HIDDEN, text)));
        notes.addAll(PacingNotes.of(analyzer, situations));
        notes.addAll(UntestedNotes.of(analyzer, situations, unnamed));
        return new Diagnosis(
                analyzer.measures(
                        tracks.stream().map(track -> track.evidence.measures()).toList()),
                findings,
                List.copyOf(notes));
    }

    /** With what the reader said of the file, after any note on a hidden cause and ahead of the others. */
    public Diagnosis withImportNotices(List<String> notices) {
        List<Note> all = new ArrayList<>(notes);
        all.addAll(
                (int) notes.stream().filter(note -> note.id().equals(HIDDEN)).count(),
                notices.stream().map(text -> new Note("import", text)).toList());
        return new Diagnosis(measures, findings, List.copyOf(all));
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
