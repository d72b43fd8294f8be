package lerpscope.diagnosis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Run;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.measure.Meter;
import lerpscope.recording.Recording;
import lerpscope.settings.Settings;

/** A CSV file, read and diagnosed as the check command does. */
record Checked(Recording recording, Meter meter, Diagnosis diagnosis) {
    static Checked of(Path file) {
        return of(RecordingReader.read(file, ImportOptions.NONE, Progress.NONE).recording());
    }

    static Checked of(Recording recording) {
        Meter meter = Meter.of(recording, Settings.DEFAULTS);
        return new Checked(recording, meter, Diagnosis.of(recording, meter));
    }

    static Checked ofText(String csv) {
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
    static Checked exported(Recording recording) {
        return ofText(new String(Run.csv(recording), StandardCharsets.UTF_8));
    }

    Checked replayed() {
        Replay replay = Replay.of(recording, meter);
        return exported(replay.draw(replay.defaults()));
    }

    List<String> causes() {
        return diagnosis.findings().stream()
                .map(finding -> finding.cause().id())
                .toList();
    }

    List<String> actorsWith(String cause) {
        return diagnosis.findings().stream()
                .filter(finding -> finding.cause().id().equals(cause))
                .flatMap(finding -> finding.actors().stream())
                .toList();
    }

    List<String> notes(String id) {
        return diagnosis.notes().stream()
                .filter(note -> note.id().equals(id))
                .map(Note::text)
                .toList();
    }
}
