package lerpscope.diagnosis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Run;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.diagnosis.notes.Note;
import lerpscope.game.CsvText;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Recording;
import lerpscope.replay.Replay;
import lerpscope.settings.Settings;

/** A CSV file, read and diagnosed as the check command does. */
public record Checked(Recording recording, RecordingAnalyzer analyzer, Diagnosis diagnosis) {
    public static Checked of(Path file) {
        return of(RecordingReader.read(file, ImportOptions.NONE, Progress.NONE).recording());
    }

    public static Checked of(Recording recording) {
        RecordingAnalyzer analyzer = RecordingAnalyzer.of(recording, Settings.DEFAULTS);
        return new Checked(recording, analyzer, Diagnosis.of(analyzer));
    }

    public static Checked ofText(String csv) {
        try {
            Path file = Files.createTempFile("game", ".csv");
            try {
                return of(Files.writeString(file, csv));
            } finally {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Written out and read back, so that nothing but the file's own columns is known. */
    public static Checked exported(Recording recording) {
        return ofText(new String(Run.csv(recording), StandardCharsets.UTF_8));
    }

    public Checked replayed() {
        Replay replay = Replay.of(analyzer);
        return exported(replay.draw(replay.defaults()));
    }

    public List<String> causes() {
        return diagnosis.findings().stream()
                .map(finding -> finding.cause().id())
                .toList();
    }

    public List<String> actorsWith(String cause) {
        return diagnosis.findings().stream()
                .filter(finding -> finding.cause().id().equals(cause))
                .flatMap(finding -> finding.actors().stream())
                .toList();
    }

    public List<String> notes(String id) {
        return diagnosis.notes().stream()
                .filter(note -> note.id().equals(id))
                .map(Note::text)
                .toList();
    }

    public static Checked of(CsvText csv) {
        return ofText(csv.text());
    }

    /** Of the first track. */
    public TrackAnalysis analysis() {
        return analyzer.analyze(recording.tracks().get(0));
    }

    /** When the earliest finding starts. */
    public double firstSeconds() {
        return diagnosis.findings().stream()
                .mapToDouble(finding -> finding.first().seconds())
                .min()
                .orElseThrow();
    }

    public double lastSeconds() {
        return diagnosis.findings().stream()
                .mapToDouble(finding -> finding.last().seconds())
                .max()
                .orElseThrow();
    }
}
