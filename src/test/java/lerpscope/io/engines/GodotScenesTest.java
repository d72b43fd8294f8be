package lerpscope.io.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Scenes whose true behaviour was read from rendered pixels, recorded in a real Godot and checked. */
@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
@Timeout(120)
class GodotScenesTest {
    static List<Arguments> cases() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        for (String project : List.of("single-faults", "small-games")) {
            Path table = TestProject.PROJECTS.resolve(project).resolve("cases.csv");
            try (CSVParser rows = CSVFormat.DEFAULT.builder().setHeader().get().parse(Files.newBufferedReader(table))) {
                rows.forEach(row -> cases.add(Arguments.of(
                        row.get("case"),
                        project,
                        row.get("fps"),
                        row.get("frames"),
                        row.get("verdict"),
                        row.get("causes"))));
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void theVerdictAndTheCauseAreThoseOnScreen(
            String name, String project, int fps, int frames, String verdict, String causes, @TempDir Path folder)
            throws Exception {
        JsonNode check = TestProject.copy(project, folder.resolve("game"))
                .withRecorder()
                .play(fps, frames, Map.of("CASE", name));
        assertThat(check.get("verdict").asText()).isEqualTo(verdict);
        assertThat(TestProject.causesIn(check)).isSubsetOf(causes.split("/", -1));
    }
}
