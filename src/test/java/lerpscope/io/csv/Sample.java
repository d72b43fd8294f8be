package lerpscope.io.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.guard.Progress;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.settings.Settings;

/** Recordings as text, for tests to change and read. */
record Sample(String text) {
    static Sample export(String command) {
        return new Sample(new String(Run.csv(Run.of(command).recording()), StandardCharsets.UTF_8).substring(1));
    }

    /** Rows are parted by slashes. */
    static Sample of(String rows) {
        return new Sample(rows.replace('/', '\n'));
    }

    /** The named columns of an export, in this order. */
    Sample only(String header) {
        List<String> all = List.of(text.lines().findFirst().orElseThrow().split(",", -1));
        return new Sample(text.lines()
                .map(line -> line.split(",", -1))
                .map(cells -> Stream.of(header.split(",", -1))
                        .map(name -> cells[all.indexOf(name)])
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining()));
    }

    Sample withHeader(String header) {
        return new Sample(header + text.substring(text.indexOf('\n')));
    }

    /** Changes the cells of each row below the header. */
    Sample withCells(Consumer<String[]> change) {
        return withRows(rows -> rows.map(row -> {
            String[] cells = row.split(",", -1);
            change.accept(cells);
            return String.join(",", cells);
        }));
    }

    Sample withRows(UnaryOperator<Stream<String>> change) {
        return new Sample(
                Stream.concat(text.lines().limit(1), change.apply(text.lines().skip(1)))
                        .collect(Collectors.joining("\n", "", "\n")));
    }

    ImportedRecording read() {
        return read(ImportOptions.NONE);
    }

    ImportedRecording read(ImportOptions options) {
        return read(text.getBytes(StandardCharsets.UTF_8), options);
    }

    static ImportedRecording read(byte[] bytes, ImportOptions options) {
        try {
            Path file = Files.createTempFile("sample", ".csv");
            try {
                return RecordingReader.read(Files.write(file, bytes), options, Progress.NONE);
            } finally {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Measures measures() {
        return measures(read());
    }

    static Measures measures(ImportedRecording imported) {
        return RecordingAnalyzer.of(imported.recording(), Settings.DEFAULTS).measures();
    }
}
