package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.Call;
import lerpscope.cli.output.ExitStatus;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacingFlagTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("game.csv"), "Application,FrameTime\ngame,10\ngame,10\nother,25\n");
        Files.writeString(
                folder.resolve("own.toml"), "seconds = 1\n[[actor]]\nname = \"a\"\n[pacing]\nframe-ms = [40]\n");
    }

    /** Returns the rows that a command writes, with its file names looked up in the test's folder. */
    private List<String> rowsOf(String command) throws IOException {
        Path out = folder.resolve("out.csv");
        Stream<Object> words = Stream.of(command.split(" ", -1))
                .map(word -> word.matches(".*\\.(csv|toml)") ? folder.resolve(word) : word);
        Call call =
                Call.of(Stream.concat(words, Stream.of("--force", "--out", out)).toArray());
        assertThat(call.status()).as(call.err()).isZero();
        return Files.readAllLines(out);
    }

    @ParameterizedTest
    @CsvSource({
        "run walk --pacing game.csv, 0.010000000",
        "run walk --pacing game.csv --pacing-process other, 0.025000000",
        "run own.toml, 0.040000000",
        "run own.toml --pacing game.csv --pacing-process other, 0.025000000",
        "run own.toml --pacing off --fps 50, 0.020000000"
    })
    void theCaptureSetsTheFrameTimesAndTheStatedCommandMakesTheSameFile(String command, String secondFrame)
            throws IOException {
        List<String> rows = rowsOf(command);
        assertThat(rows.get(2)).startsWith("1," + secondFrame + ",");
        assertThat(rowsOf(rows.get(1).replaceFirst(".*: (run [^\",]*).*", "$1")))
                .isEqualTo(rows);
    }

    @Test
    void aProcessWithoutACaptureIsAWrongCall() {
        Call call = Call.line("run walk --pacing-process game --out", folder.resolve("out.csv"));
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(call.err()).contains("--pacing FILE");
    }
}
