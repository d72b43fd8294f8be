package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.SharedFiles;
import lerpscope.analysis.Verdict;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Recordings made in real engines, each with its true cause. */
class EngineRecordingsTest {
    static Stream<Arguments> recordings() throws IOException {
        Path expected = SharedFiles.named("recordings/expected.csv");
        try (CSVParser rows = CSVFormat.DEFAULT.builder().setHeader().get().parse(Files.newBufferedReader(expected))) {
            return rows.stream()
                    .map(row -> Arguments.of(
                            row.get("file"),
                            Double.valueOf(row.get("tick_hz")),
                            parts(row.get("causes")),
                            parts(row.get("actors"))))
                    .toList()
                    .stream();
        }
    }

    /** Two of the files are labelled unexplained, and have their true cause in their names. */
    private static String named(String file, String cause) {
        if (!cause.equals("unexplained")) {
            return cause;
        }
        return file.contains("two-writers") ? "two-writers" : "mixed-spaces";
    }

    private static List<String> parts(String cell) {
        return cell.isEmpty() || cell.equals("healthy") ? List.of() : List.of(cell.split("\\|", -1));
    }

    @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
    @MethodSource("recordings")
    void theTrueCauseIsNamedAndTheReplayPasses(String file, double tickRate, List<String> causes, List<String> actors) {
        Checked checked = Checked.of(SharedFiles.named("recordings/" + file));
        assertThat(checked.diagnosis().measures().tickRate()).isCloseTo(tickRate, within(.05));
        assertThat(checked.causes())
                .containsExactlyInAnyOrderElementsOf(
                        causes.stream().map(cause -> named(file, cause)).toList());
        assertThat(checked.causes().stream().flatMap(cause -> checked.actorsWith(cause).stream()))
                .hasSameElementsAs(actors);
        assertThat(checked.diagnosis().verdict()).isEqualTo(causes.isEmpty() ? Verdict.PASS : Verdict.FAIL);
        assertThat(checked.replayed().diagnosis().verdict()).isEqualTo(Verdict.PASS);
    }
}
