package lerpscope.diagnosis.advice;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.Call;
import lerpscope.recording.Engine;
import lerpscope.settings.Domain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Godot's lines of advice, in a real Godot. The variable GODOT names its program. */
@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
class GodotAdviceTest {
    private static final Path STAGE = Path.of("src/test/resources/lerpscope/advice");
    private static final Pattern EXTENDS = Pattern.compile("^extends (\\w+)\n");

    @TempDir
    Path folder;

    @Test
    void everyScriptParses() throws Exception {
        Path project = project("parse");
        Path scripts = Files.createDirectory(project.resolve("lines"));
        int count = 0;
        for (Cause cause : Cause.values()) {
            for (CodeChange change : Advice.of(cause, Engine.GODOT).code()) {
                if (change.language().equals("gdscript")) {
                    for (String lines : List.of(change.faulty(), change.fixed())) {
                        Files.writeString(scripts.resolve(cause.id() + count++ + ".gd"), script(lines));
                    }
                }
            }
        }
        for (JsonNode each : AdviceFile.of(Engine.GODOT).root().path("case")) {
            for (JsonNode code : each.path("code")) {
                if (!code.has("language")) {
                    Files.writeString(
                            scripts.resolve("case" + count++ + ".gd"),
                            script(code.get("fixed").asText()));
                }
            }
        }
        assertThat(count).isGreaterThan(Cause.values().length);
        assertThat(godot(project, List.of("--script", "res://parse.gd"))).contains("parsed " + count + " scripts");
    }

    /** Each row names a cause, one of its changes, the function of stage.gd that uses it, and whether Godot blends. */
    @ParameterizedTest
    @CsvSource({
        "no-interpolation, 0, walking, false",
        "moved-between-ticks, 0, moving_itself, true",
        "moved-between-ticks, 1, tweening, true",
        "moved-between-ticks, 2, animating, true",
        "camera-desync, 0, following_in_2d, true",
        "camera-desync, 1, following_in_3d, true",
        "teleport-slide, 0, teleporting, true",
        "teleport-slide, 1, spawning, true",
        "teleport-slide, 2, respawning, true",
        "pixel-snapping, 0, following_at_zoom, true",
        "far-from-origin, 0, walking_far_out, true",
        "two-writers, 0, blending, false",
        "long-way-rotation, 0, blending_a_turn, false",
        "late-follower, 0, following_first, false",
        "simulation-jitter, 0, moving_itself, true",
        "constant-alpha, 0, blending, false",
        "chase-smoothing, 0, blending_a_run, false",
        "history-per-frame, 0, blending, false",
        "clock-reset, 0, blending, false",
        "alpha-out-of-step, 0, blending, false",
        "stale-segment, 0, blending, false",
        "extrapolation, 0, blending, false",
        "eased-blend, 0, blending, false",
        "clock-drift, 0, blending_through_a_stall, false",
        "mixed-spaces, 0, blending_under_a_parent, false",
        "stale-previous, 0, blending, false",
        "blend-in-tick, 0, blending_only_as_told, false",
        "reversed-blend, 0, blending, false",
        "snapped-dash, 0, blending_a_dash, false",
    })
    void theFaultyLinesShowTheCauseAndTheFixedOnesPass(String id, int index, String game, boolean blends)
            throws Exception {
        CodeChange change = Advice.of(Domain.Choice.of(Cause.class).parse("cause", id), Engine.GODOT)
                .code()
                .get(index);
        JsonNode faulty = play("faulty", change.language(), change.faulty(), game, blends);
        JsonNode fixed = play("fixed", change.language(), change.fixed(), game, blends);
        assertThat(faulty.get("causes").findValuesAsText("id")).containsExactly(id);
        assertThat(fixed.get("verdict").asText()).as(fixed::toString).isEqualTo("pass");
    }

    /** Godot's own ticks go on through a game's pause, so the fault looks like a stale segment in its recording. */
    @Test
    void theFixForAPauseEndsTheShake() throws Exception {
        CodeChange change = Advice.of(Cause.PAUSED_JITTER, Engine.GODOT).code().get(0);
        String game = "blending_through_a_pause";
        assertThat(play("faulty", change.language(), change.faulty(), game, false)
                        .get("standing_jitter")
                        .asInt())
                .isPositive();
        assertThat(play("fixed", change.language(), change.fixed(), game, false)
                        .get("verdict")
                        .asText())
                .isEqualTo("pass");
    }

    private JsonNode play(String name, String language, String lines, String game, boolean blends) throws Exception {
        Path project = project(name);
        boolean isScript = language.equals("gdscript");
        Files.writeString(project.resolve("lines.gd"), script(isScript ? lines : ""));
        Path settings = project.resolve("project.godot");
        Files.writeString(
                settings,
                Files.readString(settings) + "[physics]\ncommon/physics_interpolation=" + blends + "\n"
                        + (isScript ? "" : lines + "\n"));
        Call.line("recorder godot --out", project);
        godot(project, List.of("--fixed-fps", "144", "--quit-after", "560", "--", game));
        return Call.line("check --json", project.resolve("game.csv")).json();
    }

    /** The lines extend a script that has the variables which they take for granted. */
    private static String script(String lines) {
        Matcher base = EXTENDS.matcher(lines);
        return "extends \"res://" + (base.find() ? base.group(1) : "Sprite2D") + ".gd\"\n" + base.replaceFirst("")
                + "\n";
    }

    private Path project(String name) throws IOException {
        Path project = Files.createDirectory(folder.resolve(name));
        try (Stream<Path> files = Files.list(STAGE)) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve(file.getFileName()));
            }
        }
        return project;
    }

    private static String godot(Path project, List<String> arguments) throws IOException, InterruptedException {
        Path log = project.resolve("log.txt");
        List<String> command = new ArrayList<>(List.of(System.getenv("GODOT"), "--headless", "--path", "."));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("LERPSCOPE_OUT", project.resolve("game.csv").toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(output).doesNotContain("SCRIPT ERROR");
        return output;
    }
}
