package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.analysis.metrics.Measure;
import lerpscope.game.Fault;
import lerpscope.game.Game;
import lerpscope.settings.Bug;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import org.junit.jupiter.api.Test;

/**
 * Holds every answer still, right or wrong, so that a change of answer shows in a diff. Each run writes its answers to
 * {@code target/answers}: copy them over the pinned ones once every difference is meant.
 */
class PinnedAnswersTest {
    private static final Path PINNED = Path.of("src/test/resources/lerpscope/diagnosis");

    private static String answer(Checked checked) {
        return checked.diagnosis().verdict().name().toLowerCase(Locale.ROOT)
                + checked.causes().stream().sorted().map(id -> " " + id).collect(Collectors.joining());
    }

    private static String answerWithMeasures(Checked checked) {
        return answer(checked)
                + Arrays.stream(Measure.values())
                        .map(measure ->
                                measure.text(checked.diagnosis().measures().overall()))
                        .collect(Collectors.joining(" ", " [", "]"));
    }

    private static void assertPinned(String name, Stream<String> answers) throws IOException {
        List<String> lines = answers.toList();
        Files.write(Files.createDirectories(Path.of("target/answers")).resolve(name), lines);
        assertThat(lines).containsExactlyElementsOf(Files.readAllLines(PINNED.resolve(name)));
    }

    @Test
    void engineRecordings() throws IOException {
        assertPinned(
                "engine-recordings.txt",
                ReferenceRecordings.ENGINES.answers().stream()
                        .map(row -> row.get("file"))
                        .sorted()
                        .map(file -> file + ": " + answerWithMeasures(ReferenceRecordings.ENGINES.checked(file))));
    }

    @Test
    void generatedGames() throws IOException {
        assertPinned(
                "generated-games.txt",
                Stream.of(Fault.values())
                        .flatMap(fault -> IntStream.range(0, fault == Fault.NONE ? 80 : 8)
                                .mapToObj(seed -> fault + " " + seed + ": "
                                        + answer(Checked.ofText(new Game(seed, fault, Fault.NONE).csv())))));
    }

    @Test
    void simulatedBugs() throws IOException {
        assertPinned(
                "simulated-bugs.txt",
                Stream.of(Bug.values())
                        .flatMap(bug -> Stream.of(24, 30, 60, 75, 144).map(fps -> {
                            Setup arena =
                                    Run.of("arena --seconds 12 --fps " + fps).setup();
                            Run run = Run.of(arena.with(Side.A, bug.putInto(arena.a())), "");
                            return bug.id() + " at " + fps + " fps: "
                                    + answerWithMeasures(Checked.exported(run.recording()));
                        })));
    }
}
