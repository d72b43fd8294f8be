package lerpscope.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.Call;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.CodeChange;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.io.engines.Recorders;
import lerpscope.recording.ActorDescription;
import lerpscope.recording.Engine;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Unity recorder in small games, which Mono runs on stubs of the engine. */
@Timeout(120)
class UnityRecorderTest {
    private static final Path SOURCES =
            Path.of("src/test/resources/lerpscope/recorders/unity").toAbsolutePath();
    private static final String CORE = "UnityEngine.CoreModule.dll";
    private static final String USUAL_SYNCING = "AtNextStep";

    @TempDir
    static Path build;

    @TempDir
    Path folder;

    /** The physics modules are assemblies of their own, as in Unity, since the recorder looks them up by name. */
    @BeforeAll
    static void compileTheGames() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/mcs")), "Mono is not installed");
        Call.line("recorder unity --out", build);
        compile(build, "-t:library", "-out:" + CORE, sourcesIn("core"));
        List<String> games = new ArrayList<>(List.of(
                "-out:games.exe",
                "-r:" + CORE,
                sourcesIn("games"),
                recorder(),
                viewOf(build, adviceFor(Cause.STALE_SEGMENT).fixed())));
        for (String module : List.of("PhysicsModule", "Physics2DModule")) {
            String assembly = "UnityEngine." + module + ".dll";
            compile(build, "-t:library", "-out:" + assembly, "-r:" + CORE, SOURCES + "/physics/" + module + ".cs");
            games.add("-r:" + assembly);
        }
        compile(build, games.toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "Interpolated, AtNextStep",
        "Interpolated, Automatic",
        "Interpolated2D, AtNextStep",
        "Interpolated2D, Automatic",
        "Flipped2D, Automatic",
        "Carried2D, AtNextStep",
        "TeleportOfTransform, AtNextStep",
        "TeleportOfTransform, Automatic",
        "TeleportOfBody, AtNextStep",
        "TeleportOfBody, Automatic",
        "TeleportWithSync, OnRequest",
        "Teleport2D, AtNextStep",
        "KinematicInUpdate, AtNextStep",
        "KinematicInUpdate, Automatic",
        "InterpolatedKinematicInUpdate, AtNextStep",
        "PhysicsThenUpdate, AtNextStep",
        "CharacterInUpdate, AtNextStep",
        "CharacterBlendedByHand, AtNextStep",
        "Paired, AtNextStep",
        "Pause, AtNextStep",
        "SlowMotion, AtNextStep",
        "SlowMotionWithShorterTicks, AtNextStep",
        "CameraInLateUpdate, AtNextStep",
        "CameraInTheLastLateUpdate, AtNextStep",
        "FirstPerson, AtNextStep"
    })
    void aHealthyGamePasses(String game, String syncing) throws Exception {
        assertThat(play(game, syncing)).doesNotContain("Warning", "Error");
        assertPasses();
    }

    @ParameterizedTest
    @CsvSource({
        "NotInterpolated, no-interpolation",
        "NotInterpolated2D, no-interpolation",
        "KinematicInFixedUpdate, no-interpolation",
        "MovedInFixedUpdate, no-interpolation",
        "CharacterInFixedUpdate, no-interpolation",
        "UnblendedRotation, no-interpolation",
        "UnblendedRotation2D, no-interpolation",
        "PairedWithUnblendedRotation, no-interpolation",
        "FirstPersonNotInterpolated, no-interpolation",
        "NotInterpolatedOnASecondCamera, no-interpolation",
        "Extrapolated, extrapolation",
        "TeleportByMovePosition, teleport-slide",
        "CharacterThatSlides, teleport-slide",
        "CameraInFixedUpdate, camera-desync",
        "UntaggedCameraInFixedUpdate, camera-desync",
        "CameraAFrameLate, late-follower"
    })
    void aFaultyGameGetsItsCause(String game, String cause) throws Exception {
        play(game);
        JsonNode check = check();
        assertThat(check.get("causes").findValuesAsText("id")).containsExactly(cause);
        assertThat(check.get("verdict").asText()).isEqualTo("fail");
    }

    @ParameterizedTest
    @EnumSource(names = {"CLOCK_RESET", "STALE_SEGMENT"})
    void aClassicBugOfAnOwnLoopFailsWithNoCallAndIsNamedWithThem(Cause cause) throws Exception {
        buildOwnLoop(adviceFor(cause).faulty());
        playOwnLoop("OwnLoop");
        assertThat(check().get("verdict").asText()).isEqualTo("fail");
        playOwnLoop("OwnLoopWithCalls");
        JsonNode check = check();
        assertThat(check.get("causes").findValuesAsText("id")).containsExactly(cause.id());
        assertThat(check.get("tick_rate").asDouble()).isCloseTo(20, within(0.1));
        assertThat(check.at("/causes/0/fixes/0/files/0/file").asText()).isEqualTo("WalkerView.cs");
        assertThat(rows()).filteredOn(row -> "\"hit\"".equals(row.get("event"))).hasSize(1);

        buildOwnLoop(check.at("/causes/0/advice/code/0/fixed").asText());
        for (String game : List.of("OwnLoop", "OwnLoopWithCalls")) {
            playOwnLoop(game);
            assertPasses();
        }
    }

    @Test
    void ofMovingRenderersOnlyTheTopmostIsAnActor() throws Exception {
        play("MovedInFixedUpdate");
        assertThat(actorsAt(2)).containsExactly("Platform");
        assertThat(check().at("/causes/0/fix").asText()).contains("has no Rigidbody");
    }

    private static CodeChange adviceFor(Cause cause) {
        Movers walker = new Movers(
                List.of("Walker"), Map.of("Walker", new ActorDescription("", "", "", Set.of("own-loop"))), true);
        return walker.fixes(cause, null, Engine.UNITY).get(0).advice().code().get(0);
    }

    private static String viewOf(Path directory, String lines) throws IOException {
        return Files.writeString(
                        directory.resolve("WalkerView.cs"),
                        "using UnityEngine;\npublic sealed partial class WalkerView {\n" + lines + "\n}\n")
                .toString();
    }

    private void buildOwnLoop(String lines) throws IOException, InterruptedException {
        compile(
                build,
                "-out:own-loop.exe",
                "-r:" + CORE,
                "-r:UnityEngine.PhysicsModule.dll",
                "-r:UnityEngine.Physics2DModule.dll",
                sourcesIn("games"),
                recorder(),
                viewOf(folder, lines));
    }

    private void playOwnLoop(String game) throws IOException, InterruptedException {
        run(folder, recording().toString(), "mono", build + "/own-loop.exe", game, USUAL_SYNCING);
    }

    @Test
    void whatIsMovedOnEveryFrameIsSimulatedWhereItIsDrawn() throws Exception {
        play("KinematicInUpdate");
        assertThat(rows())
                .hasSizeGreaterThan(500)
                .allSatisfy(row -> assertThat(number(row, "sim_x")).isEqualTo(number(row, "render_x")));
    }

    @Test
    void recordsThePoseThePixelAndTheCamera() throws Exception {
        play("Sights");
        Map<String, String> first = rows().get(0);
        assertThat(first)
                .containsEntry("actor", "\"Player\"")
                .containsEntry("engine", "unity 6000.4.0f1")
                .containsEntry("camera_z", "-10.000000")
                .containsEntry("camera_qw", "1.000000")
                .containsEntry("screen_y", "540.000")
                .containsEntry("render_angle", "");
        // The camera shows 10 units in 1,080 pixels, and the player turns by a radian a second.
        assertThat(number(first, "screen_x")).isCloseTo(960 + 108 * number(first, "render_x"), within(0.01));
        assertThat(number(first, "sim_qy")).isCloseTo(Math.sin(number(first, "tick") / 50 / 2), within(1e-5));
        assertThat(check().get("tick_rate").asDouble()).isEqualTo(50);
    }

    @Test
    void recordsA2DBodysRotationAsAnAngle() throws Exception {
        play("Interpolated2D");
        Map<String, String> row = rows().get(100);
        assertThat(row).containsEntry("sim_qw", "").containsEntry("render_qw", "");
        assertThat(number(row, "sim_angle")).isCloseTo(4 * number(row, "tick"), within(0.01));
        assertThat(number(row, "render_angle"))
                .isCloseTo(4 * (number(row, "tick") - 1 + number(row, "alpha")), within(0.01));
    }

    @Test
    void whatNoCameraSeesIsHiddenAndWhatDrawsNothingIsLeftOut() throws Exception {
        assertThat(play("Sights")).contains("no renderer, such as Trigger.");
        assertThat(rows().stream()
                        .map(row -> row.get("actor") + row.get("visible"))
                        .distinct())
                .containsExactly("\"Player\"1", "\"Off screen\"0", "\"Behind\"0", "\"Switched off\"0", "\"Culled\"0");
        assertPasses();
    }

    @Test
    void marksExactlyTheFramesOnWhichTimeStood() throws Exception {
        play("Pause");
        List<Map<String, String>> rows = rows();
        assertThat(rows).anyMatch(row -> number(row, "frozen") == 1);
        for (int index = 1; index < rows.size(); index++) {
            boolean stood = number(rows.get(index), "time") == number(rows.get(index - 1), "time");
            assertThat(rows.get(index)).containsEntry("frozen", stood ? "1" : "0");
        }
    }

    @Test
    void leavesOutTheWallClockAtAFixedCaptureRate() throws Exception {
        play("FixedCaptureRate");
        assertThat(rows()).allSatisfy(row -> assertThat(row).containsEntry("wall_time", ""));
        assertPasses();
    }

    @Test
    void namesActorsByTheirPathAndKeepsANameFromRunningAsAFormula() throws Exception {
        play("Names");
        assertThat(check().get("actors").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Enemies/Slime", "Enemies/Slime#2", "-용사, \"A\"", "unnamed");
        assertThat(contentOf(recording().toFile(), StandardCharsets.UTF_8)).contains(",\"'-용사, \"\"A\"\"\",");
    }

    @Test
    void followsActorsThatAreDestroyedPooledAndSpawned() throws Exception {
        play("DestroyedAndPooled");
        assertThat(actorsAt(1)).containsExactly("Player", "Doomed", "Pooled");
        assertThat(actorsAt(2)).containsExactly("Player");
        assertThat(actorsAt(3)).containsExactly("Player", "Pooled", "Spawned");
        assertPasses();
    }

    @ParameterizedTest
    @CsvSource({
        "ReloadWithRecorderAlone, Recorder",
        "ReloadWithRecorderOnPlayer, Lerpscope Recorder",
        "ReloadWithRecorderOnAChild, Lerpscope Recorder"
    })
    void keepsOnlyItsOwnObjectAndOneFileWhenTheSceneIsLoadedAgain(String game, String kept) throws Exception {
        assertThat(play(game))
                .contains("Kept across scenes: [" + kept + "]", "Steps left in the loop: 0")
                .containsOnlyOnce("is recording to")
                .doesNotContain("Warning");
        assertThat(actorsAt(1)).containsExactly("Ghost", "Player");
        assertThat(actorsAt(2.1)).containsExactly("Ghost", "Player");
        assertPasses();
    }

    @Test
    void goesOnAfterThePlayerLoopIsReplaced() throws Exception {
        play("LoopReplaced");
        assertThat(actorsAt(3)).containsExactly("Player");
        assertPasses();
    }

    @Test
    void warnsIfItFindsNothing() throws Exception {
        assertThat(play("WithoutFinding")).containsOnlyOnce("Warning: Lerpscope has found no actor");
        assertThat(rows()).isEmpty();
    }

    @Test
    void itsPathWinsOverTheVariable() throws Exception {
        play("OwnPath");
        assertThat(recording()).doesNotExist();
        assertThat(Call.line("check", folder.resolve("own.csv")).status()).isZero();
    }

    @Test
    void saysWhyItCannotWriteAndLetsTheGameRun() throws Exception {
        assertThat(play("UnwritablePath"))
                .containsOnlyOnce("Error: Lerpscope cannot write missing/own.csv")
                .contains("Kept across scenes: []");
    }

    @Test
    void withoutTheVariableOnlyADebugBuildRecords() throws Exception {
        run(folder, "", "mono", build + "/games.exe", "Release", USUAL_SYNCING);
        assertThat(folder).isDirectoryNotContaining("glob:**.csv");
        run(folder, "", "mono", build + "/games.exe", "Interpolated", USUAL_SYNCING);
        assertThat(folder).isDirectoryContaining("glob:**/lerpscope-*.csv");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"UNITY_2020_2_OR_NEWER", "UNITY_2023_1_OR_NEWER", "UNITY_2023_1_OR_NEWER;UNITY_6000_4_OR_NEWER"})
    void worksWithoutPhysicsBesideAGamesOwnClassesAndUsesNothingObsolete(String symbols) throws Exception {
        compile(folder, "-out:bare.exe", "-define:" + symbols, sourcesIn("core"), sourcesIn("bare"), recorder());
        run(folder, recording().toString(), "mono", "bare.exe");
        assertThat(check().get("causes").findValuesAsText("id")).containsExactly("no-interpolation");
    }

    private void assertPasses() throws IOException {
        JsonNode check = check();
        assertThat(check.get("verdict").asText()).as(check::toPrettyString).isEqualTo("pass");
    }

    private JsonNode check() throws IOException {
        return Call.line("check --json", recording()).json();
    }

    /** The actors on the first frame from that time on. */
    private List<String> actorsAt(double seconds) throws IOException {
        List<Map<String, String>> later =
                rows().stream().filter(row -> number(row, "time") >= seconds).toList();
        return later.stream()
                .takeWhile(row -> number(row, "frame") == number(later.get(0), "frame"))
                .map(row -> row.getOrDefault("actor", "").replace("\"", ""))
                .toList();
    }

    /** Cells as they are written, by header. No actor's name may hold a comma. */
    private List<Map<String, String>> rows() throws IOException {
        List<String> lines = Files.readAllLines(recording());
        String[] headers = lines.get(0).replace("\uFEFF", "").split(",", -1);
        return lines.stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(cell -> headers[cell], cell -> cells[cell])))
                .toList();
    }

    private static double number(Map<String, String> row, String header) {
        return Double.parseDouble(row.getOrDefault(header, ""));
    }

    private Path recording() {
        return folder.resolve("game.csv");
    }

    private String play(String game) throws IOException, InterruptedException {
        return play(game, USUAL_SYNCING);
    }

    private String play(String game, String syncing) throws IOException, InterruptedException {
        return run(folder, recording().toString(), "mono", build + "/games.exe", game, syncing);
    }

    private static String recorder() {
        return build.resolve(Recorders.UNITY.script()).toString();
    }

    private static String sourcesIn(String name) {
        return "-recurse:" + SOURCES.resolve(name) + "/*.cs";
    }

    private static void compile(Path directory, String... arguments) throws IOException, InterruptedException {
        run(
                directory,
                "",
                Stream.concat(Stream.of("mcs", "-warnaserror", "-codepage:utf8"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    /** Returns what the program printed. */
    private static String run(Path directory, String recordTo, String... command)
            throws IOException, InterruptedException {
        Path log = directory.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("LERPSCOPE_OUT", recordTo);
        Process process = builder.start();
        try {
            assertThat(process.waitFor()).as(() -> contentOf(log.toFile())).isZero();
        } finally {
            process.destroyForcibly();
        }
        return contentOf(log.toFile());
    }
}
