package lerpscope.io.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Call;
import lerpscope.cli.output.ExitStatus;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Track;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that break, plays that are repeated, and advice for the game at hand, in the Godot that the variable GODOT names. */
@Timeout(180)
@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
class GodotRunsTest {
    private static final String PLAY = """
            {"format":1,"engine":"godot","scene":"","seed":5,"tick_rate":60,"window":[1152,648]}
            {"tick":10.5,"type":"InputEventKey","pressed":true,"keycode":4194321}
            {"tick":41.9,"type":"InputEventKey","pressed":true,"keycode":32}
            {"tick":43.1,"type":"InputEventKey","keycode":32}
            {"tick":130.2,"type":"InputEventKey","keycode":4194321}
            {"tick":150}
            """;

    @TempDir
    Path folder;

    private Path project;
    private Path out;

    @BeforeEach
    void copyTheGame() throws IOException {
        project = TestProject.copy("runs", folder.resolve("game")).folder();
        out = folder.resolve("game.csv");
    }

    private Call record(String flags, String gameArguments) {
        return Call.line("record godot --headless --json --force " + flags + " --out " + out + " " + project + " -- "
                + gameArguments);
    }

    @ParameterizedTest
    @CsvSource({
        "crash, crashed",
        "exit, exit status 7",
        "hang, no frame for 2 seconds",
        "broken, could not load res://broken.gd"
    })
    void aBrokenRunIsInconclusiveAndSoIsItsFile(String trouble, String reason) throws IOException {
        Call call = record("--fps 144 --seconds 3 --wait " + (trouble.equals("hang") ? 2 : 30), "walker " + trouble);

        assertThat(call.status()).as(call.err()).isEqualTo(3);
        assertThat(call.json().get("run_error").asText()).contains(reason);
        assertThat(Call.line("check", out).out()).startsWith("INCONCLUSIVE").contains(reason);

        Path replayed = folder.resolve("replayed.csv");
        Call.line("replay", out, "--out", replayed);
        assertThat(Call.line("check", replayed).status()).isEqualTo(3);
    }

    @Test
    void aFaultThatWasSeenBeforeACrashStillFails() throws IOException {
        Call call = record("--fps 144", "unblended walker crash");
        assertThat(call.status()).isEqualTo(ExitStatus.CHECK_FAILED);
        assertThat(call.json().get("run_error").asText()).contains("crashed");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRecordingThatLostItsEndDoesNotPass() throws IOException {
        Path godot = Files.writeString(
                folder.resolve("godot-on-a-full-disk"),
                "#!/bin/sh\n\"$GODOT\" \"$@\"\n[ -z \"$LERPSCOPE_OUT\" ] || truncate -s -999 \"$LERPSCOPE_OUT\"\n");
        assertThat(godot.toFile().setExecutable(true)).isTrue();
        Call call = record("--fps 144 --seconds 2 --godot " + godot, "walker");
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.json().get("run_error").asText()).contains("disk full");
    }

    @ParameterizedTest
    @ValueSource(strings = {"144", "75,144"})
    void aBrokenRunLeavesTheEarlierRecording(String rates) throws IOException {
        Files.writeString(out, "frame,actor,render_x\n1,earlier,0\n");
        assertThat(record("--fps " + rates, "walker crash").err()).contains("keeps the earlier recording");
        assertThat(out).content().contains("earlier");

        assertThat(record("--seconds 2 --fps " + rates, "walker").status()).isZero();
        assertThat(out).content().contains("Walker");
        assertThat(folder).isDirectoryNotContaining("glob:**.earlier");
    }

    @Test
    void aSpeedThatGoesWithTheRateIsNamedThoughEachRunIsSmooth() throws IOException {
        JsonNode result = record("--seconds 2", "walker hasty lucky").json();

        assertThat(result.get("runs").findValuesAsText("verdict")).containsExactly("pass", "fail");
        assertThat(TestProject.causesIn(result)).containsExactly("per-frame-movement");
        assertThat(result.at("/causes/0/actors").valueStream().map(JsonNode::asText))
                .containsExactly("Hasty");
        assertThat(Call.line("check --json", out).json().get("fps").asInt()).isEqualTo(144);
    }

    @Test
    void aSavedPlayEndsInTheSamePlaceAtAnyRateAndTellsWhenItDoesNot() throws IOException {
        Path written = Files.writeString(folder.resolve("written.jsonl"), PLAY);
        Path saved = folder.resolve("saved.jsonl");
        assertThat(record("--fps 144 --input " + written + " --save-input " + saved, "player")
                        .status())
                .isZero();
        double end = endOfThePlayer();
        assertThat(end).as("the space bar has sped it up").isGreaterThan(100 + 100 * 2 + 50);

        for (int fps : List.of(25, 75)) {
            JsonNode again =
                    record("--fps " + fps + " --input " + saved, "player").json();
            assertThat(again.get("drift").isNull()).isTrue();
            assertThat(endOfThePlayer()).isEqualTo(end);
        }
        assertThat(record("--fps 75 --input " + saved, "player slowed")
                        .json()
                        .get("drift")
                        .asText())
                .contains("Main/Player from");
    }

    @Test
    void aStoredPlayOfFormat1IsRepeatedExactly() throws IOException {
        JsonNode result = record("--fps 75 --input fixtures/plays/godot-format-1.jsonl", "player")
                .json();
        assertThat(result.get("drift").isNull()).isTrue();
        assertThat(endOfThePlayer()).isCloseTo(462.52, within(0.01));
    }

    private double endOfThePlayer() {
        Track player = RecordingReader.read(out, ImportOptions.NONE, Progress.NONE)
                .recording()
                .track("Player", Integer.MAX_VALUE / 2)
                .orElseThrow();
        return player.drawn().get(player.samples() - 1).x();
    }

    @Test
    void aRunInRealTimeCapsItsRateAndTheEngineGetsItsArguments() throws IOException {
        Call call = record("--real-time --fps 100 --seconds 1.5 --engine-arg=--print-fps", "walker");
        assertThat(call.err()).contains("V-Sync mode: Disabled");
        assertThat(call.json().get("frames").asInt()).isLessThan(160);
    }

    @Test
    void turningInterpolationOnComesWithTheScriptsThatItWouldBreak() throws IOException {
        JsonNode fixes = record("--fps 144 --seconds 2", "unblended walker glider")
                .json()
                .at("/causes/0/fixes");

        assertThat(fixes).hasSize(2);
        assertThat(fixes.at("/0/fix").asText()).startsWith("Turn on");
        assertThat(fixes.at("/1/fix").asText()).contains("to _physics_process");
        assertThat(fixes.findValuesAsText("file")).containsExactly("res://glider.gd");
        assertThat(out).content().doesNotContain(folder.toString());
    }

    @Test
    void aRemoteActorGetsABufferWhichCuresIt() throws IOException {
        JsonNode advice = record("--seconds 3", "remote").json().at("/causes/0/advice");
        assertThat(advice.get("fix").asText()).contains("buffer");

        Files.writeString(
                project.resolve("receiver.gd"),
                "extends Polygon2D\n" + advice.at("/code/0/fixed").asText() + "\n");
        Call fixed = record("--seconds 3", "remote");
        assertThat(fixed.status()).as(fixed.out()).isZero();
    }

    @Test
    void aGamesOwnLoopIsNamedAndIsNotSentToGodotsClock() throws IOException {
        JsonNode result = record("--fps 75 --seconds 3", "own_loop walker").json();

        assertThat(TestProject.causesIn(result)).containsExactly("clock-reset");
        assertThat(result.get("tick_rate").asDouble()).isCloseTo(20, within(0.1));
        assertThat(result.at("/causes/0/fix").asText())
                .contains("res://own_loop.gd")
                .doesNotContain("get_physics_interpolation_fraction");
        assertThat(out).content().containsOnlyOnce("\"hit\"");
    }
}
