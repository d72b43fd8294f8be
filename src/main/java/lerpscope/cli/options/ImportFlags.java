package lerpscope.cli.options;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.cli.output.Terminal;
import lerpscope.guard.UserError;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;
import picocli.CommandLine.Option;

/** How a command reads a game's recording. */
public final class ImportFlags {
    @Option(
            names = "--column",
            paramLabel = "NAME=HEADER",
            description = "The file's own header for a column, such as render_x=PosX. An empty one leaves it out.")
    private Map<String, String> headers = new LinkedHashMap<>();

    /** Reads the file, and prints its notices on standard error. */
    public ImportedRecording read(Path file, OptionalDouble fps, Terminal terminal) {
        ImportedRecording imported = readQuietly(file, fps, terminal);
        imported.notices().forEach(terminal::notice);
        return imported;
    }

    /** For a command that shows the notices itself. */
    public ImportedRecording readQuietly(Path file, OptionalDouble fps, Terminal terminal) {
        return RecordingReader.read(file, new ImportOptions(columns(), fps), terminal.progress("Reading"));
    }

    /** These flags again, for a command that reads the file the same way. */
    public List<String> words() {
        return headers.entrySet().stream()
                .flatMap(entry -> Stream.of("--column", entry.getKey() + "=" + entry.getValue()))
                .toList();
    }

    private Map<Column, String> columns() {
        Map<Column, String> columns = new EnumMap<>(Column.class);
        headers.forEach((name, header) -> columns.put(Column.named(name).orElseThrow(() -> unknown(name)), header));
        return columns;
    }

    private static UserError unknown(String name) {
        return new UserError("--column knows no \"" + name + "\". Before the = goes one of "
                + Arrays.stream(Column.values()).map(Column::header).collect(Collectors.joining(", ")) + ".");
    }
}
