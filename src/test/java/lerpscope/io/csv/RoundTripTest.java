package lerpscope.io.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lerpscope.Run;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.guard.Progress;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Recording;
import lerpscope.settings.Settings;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "walk --fps 30 --clock per-actor",
                "walk --fps 50",
                "stop --fps 30 --interpolator early-return",
                "arena --seconds 8",
                "arena --seconds 8 --fps 13",
                "hitstop",
                "hitstop --hitstop-mode world",
                "teleport",
                "floors",
                "floors --epoch-reset off",
                "horde --seconds 3 --frame-jitter-ms 3"
            })
    void anExportAndItsExcerptMeasureExactlyAsTheRunDid(String command) {
        Recording whole = Run.of(command).recording();
        double end = whole.timeline().endSeconds();
        List<String> first = List.of(whole.tracks().get(0).name());
        for (Selection selection : List.of(
                Selection.ALL, new Selection(end * 0.3, end * 0.8, List.of()), new Selection(end * 0.2, end, first))) {
            Recording written = selection.of(whole);
            Path file = folder.resolve("export.csv");
            AtomicFileWriter.write(
                    file, AtomicFileWriter.Existing.REPLACE, RecordingWriter.csv(written, command, Progress.NONE));

            ImportedRecording read = RecordingReader.read(file, ImportOptions.NONE, Progress.NONE);

            assertThat(read.notices()).isEmpty();
            assertThat(RecordingAnalyzer.of(read.recording(), Settings.DEFAULTS).measures())
                    .isEqualTo(RecordingAnalyzer.of(written, Settings.DEFAULTS).measures());
        }
    }
}
