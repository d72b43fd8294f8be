package lerpscope.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Call;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The recorders, run for real. Godot's needs the variable GODOT to name its program, and Unity's needs Mono. */
@Timeout(120)
class RecorderScriptsTest {
    private static final Path GAMES = Path.of("src/test/resources/lerpscope/recorders");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
    @CsvSource({
        "2d, engine,",
        "3d, engine,",
        "2d, script,",
        "3d, script,",
        "2d, none, no-interpolation",
        "3d, none, no-interpolation",
        "2d, no-reset, teleport-slide",
        "3d, no-reset, teleport-slide",
        "2d, stale, stale-segment",
        "3d, stale, stale-segment"
    })
    void godotRecordsAGameThatKnowsNothingOfIt(String space, String drawing, String cause) throws Exception {
        for (String name : List.of("project.godot", "game.tscn", "game.gd")) {
            Files.copy(GAMES.resolve("godot").resolve(name), folder.resolve(name));
        }
        Call.line("recorder godot --out", folder);
        run(System.getenv("GODOT"), "--headless", "--path", ".", "--fixed-fps", "75", "--", space, drawing);
        JsonNode check = check();
        assertThat(check.get("causes").findValuesAsText("id")).isEqualTo(cause == null ? List.of() : List.of(cause));
        assertThat(check.get("verdict").asText()).isEqualTo(cause == null ? "pass" : "fail");
        assertThat(check.get("tick_rate").asDouble()).isEqualTo(20);
        assertThat(check.get("actors").findValuesAsText("name"))
                .hasSizeGreaterThan(1)
                .allMatch(name -> name.startsWith("=용사, ") || name.equals("crate"));
    }

    @Test
    void unityCompilesAgainstStubsAndWritesDotsInAGermanLocale() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/mcs")), "Mono is not installed");
        Call.line("recorder unity --out", folder);
        run(
                "mcs",
                "-out:game.exe",
                RecorderScripts.UNITY.script(),
                GAMES.resolve("unity/UnityStubs.cs").toAbsolutePath().toString());
        run("mono", "game.exe");
        JsonNode check = check();
        assertThat(check.get("causes").findValuesAsText("id")).containsExactly("no-interpolation");
        assertThat(check.at("/causes/0/actors")).extracting(JsonNode::asText).containsExactly("-용사, \"A\"#2");
        assertThat(check.get("tick_rate").asDouble()).isEqualTo(50);
    }

    private JsonNode check() throws IOException {
        return Call.line("check --json", folder.resolve("game.csv")).json();
    }

    private void run(String... command) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("LERPSCOPE_OUT", folder.resolve("game.csv").toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor()).as(() -> contentOf(log.toFile())).isZero();
        } finally {
            process.destroyForcibly();
        }
        assertThat(log).content().doesNotContain("SCRIPT ERROR");
    }
}
