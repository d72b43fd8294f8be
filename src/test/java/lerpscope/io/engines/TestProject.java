package lerpscope.io.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lerpscope.Call;
import org.apache.commons.io.FileUtils;

/** A copy of one of the test projects, for the real Godot that the variable GODOT names. */
record TestProject(Path folder) {
    static final Path PROJECTS = Path.of("src/test/resources/lerpscope/recorders/godot");

    static TestProject copy(String project, Path folder) throws IOException {
        FileUtils.copyDirectory(PROJECTS.resolve(project).toFile(), folder.toFile());
        return new TestProject(folder);
    }

    TestProject withRecorder() {
        assertThat(Call.line("recorder godot --out", folder).status()).isZero();
        return this;
    }

    Path recording() {
        return folder.resolveSibling(folder.getFileName() + ".csv");
    }

    /** Runs it headless, and returns what "check --json" says of the recording. It must print no error. */
    JsonNode play(int fps, int frames, Map<String, String> environment, String... gameArguments) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("--fixed-fps", "" + fps, "--quit-after", "" + frames, "--"));
        arguments.addAll(List.of(gameArguments));
        assertThat(run(arguments, environment)).doesNotContain("ERROR", "leaked");
        return Call.line("check --json", recording()).json();
    }

    /** Returns its output. */
    String run(List<String> arguments, Map<String, String> environment) throws IOException, InterruptedException {
        Path log = recording().resolveSibling("godot.log");
        Files.deleteIfExists(recording());
        List<String> command = new ArrayList<>(List.of(System.getenv("GODOT"), "--headless"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        builder.environment().put("LERPSCOPE_OUT", recording().toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor()).as(() -> contentOf(log.toFile())).isZero();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(log);
    }

    static List<String> causesIn(JsonNode check) {
        List<String> ids = new ArrayList<>();
        check.get("causes").forEach(cause -> ids.add(cause.get("id").asText()));
        return ids;
    }

    static List<String> actorsIn(JsonNode check) {
        return check.get("actors").findValuesAsText("name").stream().distinct().toList();
    }
}
