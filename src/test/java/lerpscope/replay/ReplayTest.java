package lerpscope.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotation;
import lerpscope.recording.Track;
import lerpscope.settings.CameraMode;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each game ticks 20 times a second, and its actor covers one unit a tick. */
class ReplayTest {
    private static final int FRAMES = 400;

    @TempDir
    Path folder;

    /** In ticks. Frames are uneven, as they must be for a late camera to show. */
    private static double time(int frame) {
        return 2 + 0.29 * frame + 0.06 * Math.sin(1.7 * frame);
    }

    private static double tick(int frame) {
        return Math.floor(time(frame));
    }

    private static double blended(int frame) {
        return time(frame) - 1;
    }

    private static double[] cells(double... values) {
        return values;
    }

    private Replay replayOf(String header, IntFunction<double[]> cells) throws IOException {
        String text = IntStream.range(0, FRAMES)
                .mapToObj(frame -> String.format(Locale.ROOT, "%.9f,%.0f", time(frame) / 20, tick(frame))
                        + Arrays.stream(cells.apply(frame))
                                .mapToObj(value -> String.format(Locale.ROOT, ",%.6f", value))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n", "time,tick," + header + "\n", "\n"));
        Path file = Files.writeString(folder.resolve("game.csv"), text);
        return Replay.of(RecordingAnalyzer.of(
                RecordingReader.read(file, ImportOptions.NONE, Progress.NONE).recording(), Settings.DEFAULTS));
    }

    private Recording replayed(String header, IntFunction<double[]> cells) throws IOException {
        Replay replay = replayOf(header, cells);
        return replay.draw(replay.defaults());
    }

    private static IntToDoubleFunction cameraX(Recording recording) {
        return frame -> recording.camera().get(frame).x();
    }

    private static IntToDoubleFunction drawnX(Recording recording) {
        return frame -> recording.tracks().get(0).drawn().get(frame).x();
    }

    private static void assertOnEachFrame(IntToDoubleFunction actual, IntToDoubleFunction expected, double slack) {
        for (int frame = 40; frame < FRAMES - 10; frame++) {
            assertThat(actual.applyAsDouble(frame))
                    .as("frame %d", frame)
                    .isCloseTo(expected.applyAsDouble(frame), within(slack));
        }
    }

    /** To within a twentieth of the pace. */
    private static void assertMovesEvenly(IntToDoubleFunction value, double perTick) {
        assertOnEachFrame(
                frame -> Math.IEEEremainder(value.applyAsDouble(frame) - value.applyAsDouble(frame - 1), 360)
                        / (time(frame) - time(frame - 1)),
                frame -> perTick,
                perTick / 20);
    }

    private static double wrapped(double degrees) {
        return Math.IEEEremainder(degrees, 360);
    }

    @Test
    void aRotationThatWentTheLongWayGoesTheShortWay() throws IOException {
        Track track = replayed("sim_x,x,sim_angle,render_angle", frame -> {
                    double from = wrapped(25 * (tick(frame) - 1));
                    double to = wrapped(25 * tick(frame));
                    return cells(tick(frame), blended(frame), to, from + (to - from) * (time(frame) % 1));
                })
                .tracks()
                .get(0);
        assertMovesEvenly(track.rotations()::degrees, 25);
    }

    @Test
    void aCameraThatSteppedOnTheTickMovesEvenlyAtItsOwnPace() throws IOException {
        assertMovesEvenly(
                cameraX(replayed("sim_x,x,camera_x", frame -> cells(tick(frame), blended(frame), 0.5 * tick(frame)))),
                0.5);
    }

    @Test
    void aCameraThatSteppedForOnlyAWhileStopsStepping() throws IOException {
        IntToDoubleFunction camera = cameraX(replayed(
                "sim_x,x,camera_x",
                frame -> cells(tick(frame), blended(frame), frame < 200 ? blended(frame) : tick(frame))));
        assertThat(IntStream.range(220, FRAMES - 10)
                        .mapToDouble(frame -> (camera.applyAsDouble(frame) - camera.applyAsDouble(frame - 1))
                                / (time(frame) - time(frame - 1))))
                .allSatisfy(pace -> assertThat(pace).isCloseTo(1, within(0.15)));
    }

    @Test
    void aCameraThatWasRoundedApartFromItsTargetMovesEvenly() throws IOException {
        IntToDoubleFunction camera = cameraX(replayed(
                "sim_x,x,camera_x",
                frame -> cells(
                        2.03 * tick(frame), Math.rint(2.03 * blended(frame)), Math.rint(2.03 * blended(frame) - 0.2))));
        assertOnEachFrame(frame -> camera.applyAsDouble(frame) - 2.03 * blended(frame), frame -> -0.2, 0.15);
    }

    @Test
    void aCameraThatTurnedOnTheTickTurnsEvenlyUnlessTheSettingsPutTheFaultBack() throws IOException {
        Replay replay = replayOf(
                "sim_x,x,sim_angle,render_angle,camera_angle",
                frame -> cells(
                        tick(frame),
                        blended(frame),
                        7 * tick(frame),
                        7 * blended(frame),
                        wrapped(7 * tick(frame) + 90)));
        assertMovesEvenly(replay.draw(replay.defaults()).cameraRotations()::degrees, 7);
        assertOnEachFrame(
                frame -> wrapped(replay.draw(replay.defaults().with(Setting.CAMERA_TURN, CameraTurn.TICK))
                                .cameraRotations()
                                .degrees(frame)
                        - 7 * tick(frame)),
                frame -> 90,
                1e-3);
    }

    @Test
    void aCameraQuaternionThatSteppedTurnsEvenlyAboutItsOwnAxis() throws IOException {
        Recording recording = replayed("sim_x,x,camera_qx,camera_qy,camera_qz,camera_qw", frame -> {
            Rotation yaw = Rotation.ofDegrees(7 * tick(frame));
            return cells(tick(frame), blended(frame), 0, yaw.z(), 0, yaw.w());
        });
        assertOnEachFrame(
                frame -> recording.cameraRotations().turnTo(frame).y() / (time(frame) - time(frame - 1)),
                frame -> 7,
                0.1);
    }

    @Test
    void aLateCameraHoldsItsTargetStill() throws IOException {
        Replay replay =
                replayOf("sim_x,x,camera_x", frame -> cells(tick(frame), blended(frame), blended(frame - 1) + 3));
        Recording recording = replay.draw(replay.defaults());
        assertOnEachFrame(cameraX(recording), frame -> drawnX(recording).applyAsDouble(frame) + 3, 1e-3);
        assertOnEachFrame(
                cameraX(replay.draw(replay.defaults().with(Setting.CAMERA, CameraMode.TICK))),
                frame -> tick(frame) + 3,
                1e-3);
    }

    @Test
    void aCameraThatSlidCutsWithItsTarget() throws IOException {
        Recording recording = replayed("sim_x,x,camera_x", frame -> {
            double jump = tick(frame) >= 60 ? 500 : 0;
            double slide = 500 * Math.max(0, Math.min(1, time(frame) - 60));
            return cells(tick(frame) + jump, blended(frame) + jump, blended(frame) + slide);
        });
        assertOnEachFrame(cameraX(recording), drawnX(recording), 0.01);
    }

    @Test
    void aHealthyCameraKeepsItsDampingAndItsShake() throws IOException {
        double[] camera = new double[FRAMES];
        for (int frame = 1; frame < FRAMES; frame++) {
            camera[frame] = blended(frame)
                    + (camera[frame - 1] - blended(frame)) * Math.exp((time(frame - 1) - time(frame)) / 4);
        }
        IntToDoubleFunction shaken = frame -> camera[frame] + (frame > 200 && frame < 260 ? Math.sin(2.4 * frame) : 0);
        Recording recording =
                replayed("sim_x,x,camera_x", frame -> cells(tick(frame), blended(frame), shaken.applyAsDouble(frame)));
        assertOnEachFrame(cameraX(recording), shaken, 0.06);
    }

    @Test
    void aCameraAtTheEdgeOfTheLevelStaysThereWhileItsTargetIsMended() throws IOException {
        Recording recording =
                replayed("sim_x,x,camera_x", frame -> cells(tick(frame), chased(frame), Math.min(85, chased(frame))));
        assertThat(IntStream.range(350, FRAMES).mapToDouble(cameraX(recording)))
                .allSatisfy(x -> assertThat(x).isCloseTo(85, within(0.01)));
        assertThat(cameraX(recording).applyAsDouble(100))
                .isCloseTo(drawnX(recording).applyAsDouble(100), within(0.01));
    }

    /** An eased blend. */
    private static double chased(int frame) {
        return tick(frame) - Math.pow(1 - time(frame) % 1, 2);
    }

    @Test
    void anActorThatIsMovedOnEveryFrameIsNotBlended() throws IOException {
        Recording recording =
                replayed("sim_x,x", frame -> cells(time(frame), tick(frame) + Math.pow(time(frame) % 1, 2)));
        assertOnEachFrame(drawnX(recording), ReplayTest::time, 1e-3);
    }

    @Test
    void anActorThatFramesAndTicksBothMoveIsDrawnEvenly() throws IOException {
        assertMovesEvenly(drawnX(replayed("sim_x,x", frame -> cells(time(frame) + tick(frame), tick(frame)))), 2);
    }

    @Test
    void pixelsAreLeftBehindAndHiddenFramesKept() throws IOException {
        Track track = replayed(
                        "sim_x,x,screen_x,screen_y,visible",
                        frame -> cells(tick(frame), tick(frame), frame % 2, 0, frame == 9 ? 0 : 1))
                .tracks()
                .get(0);
        assertThat(track.onScreen().pixels()).isNull();
        assertThat(track.onScreen().hidden().stream()).containsExactly(9);
    }
}
