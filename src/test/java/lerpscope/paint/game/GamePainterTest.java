package lerpscope.paint.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.world.CameraView;
import lerpscope.paint.world.Orientation;
import lerpscope.paint.world.ViewPlane;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Attack;
import lerpscope.recording.Events;
import lerpscope.recording.Figure;
import lerpscope.recording.Figures;
import lerpscope.recording.HitKind;
import lerpscope.recording.Recording;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.setup.Setup;
import lerpscope.simulation.world.PlayerInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GamePainterTest {
    private static final Box BOX = new Box(0, 0, 430, 400);
    private static final int WHITE = 0xFFFFFFFF;
    private static final String LONE_PLAYER = """
            format = 1
            seconds = 8
            [[actor]]
            name = "player"
            kind = "player"
            at = [0, 0]
            """;

    /** A run, filmed by the camera that follows its player, or its first actor where there is none. */
    private static final class Film {
        final Recording recording;
        final Track player;
        final GameWorld world;
        final TrackingCamera camera;

        Film(Run run) {
            recording = run.recording();
            player = recording.tracks().get(recording.history().leadActor());
            world = new GameWorld(recording, new Figures(recording), ViewPlane.FLAT, Orientation.of(recording), 1);
            camera = new TrackingCamera(world, player, true);
        }

        Film(String commandLine) {
            this(Run.of(commandLine));
        }

        GameView view(int frame) {
            CameraView.Pose still =
                    CameraView.still(ViewPlane.FLAT, world.orientation()).on(frame);
            return new GameView(world, frame, still, camera.on(frame, 1), BOX);
        }

        int[] pixels(int frame) {
            Raster raster = new Raster(BOX.width(), BOX.height(), 1);
            GamePainter.paint(raster, view(frame), "");
            return raster.pixels();
        }

        long count(int frame, int colour) {
            return Arrays.stream(pixels(frame)).filter(pixel -> pixel == colour).count();
        }

        /** The mean column of the pixels that have the player's colour. */
        double playerColumn(int frame) {
            int[] pixels = pixels(frame);
            int colour = player.actor().log().kind() == ActorKind.PLAYER ? Palette.PLAYER : Palette.MONSTER;
            return IntStream.range(0, pixels.length)
                    .filter(index -> pixels[index] == colour)
                    .mapToDouble(index -> index % BOX.width())
                    .average()
                    .orElseThrow();
        }

        int frameOf(HitKind kind) {
            Attack hit = recording.history().fight().hits().stream()
                    .filter(each -> each.kind() == kind)
                    .findFirst()
                    .orElseThrow();
            return recording.history().firstFrameWith(hit.tick());
        }

        /** The largest change, in pixels, from one of the player's steps on the screen to the next. */
        double worstJolt(double fromSeconds, double toSeconds) {
            int from = recording.timeline().frameAt(fromSeconds);
            double[] columns = IntStream.rangeClosed(from, recording.timeline().frameAt(toSeconds))
                    .mapToDouble(this::playerColumn)
                    .toArray();
            return IntStream.range(2, columns.length)
                    .mapToDouble(at -> Math.abs(columns[at] - 2 * columns[at - 1] + columns[at - 2]))
                    .max()
                    .orElseThrow();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--hitstop-mode picture",
                "--hitstop-mode world",
                "--hitstop-ease-ms 120",
                "--clock per-actor --interpolator early-return",
                "--fps 144"
            })
    void aFrozenPictureIsTheSameOnEveryFrame(String flags) {
        Film film = new Film("fight --hitstop-ms 120 " + flags);
        for (HitKind kind : HitKind.values()) {
            int hit = film.frameOf(kind);
            int released = film.player.frozen().nextClearBit(hit + 1);
            assertThat(released - hit).isGreaterThan(3);
            int[] held = film.pixels(hit);
            for (int frame = hit + 1; frame < released; frame++) {
                assertThat(Arrays.mismatch(film.pixels(frame), held))
                        .as("%s, %d frames in", kind, frame - hit)
                        .isEqualTo(-1);
            }
            assertThat(Arrays.equals(film.pixels(released + 1), held)).isFalse();
        }
    }

    @Test
    void aVictimShakesInAFreezeWhileAllBehindTheAttackerIsStill() {
        Film film = new Film("fight --fps 60 --hitstop-ms 120 --victim-shake 0.12");
        int hit = film.frameOf(HitKind.HEAVY);
        int[] first = film.pixels(hit);
        int[] later = film.pixels(hit + 2);
        double attacker = film.playerColumn(hit);
        int[] changedColumns = IntStream.range(0, first.length)
                .filter(index -> first[index] != later[index])
                .map(index -> index % (int) BOX.width())
                .toArray();
        assertThat(changedColumns).hasSizeGreaterThan(200);
        assertThat(Arrays.stream(changedColumns).min().orElseThrow()).isGreaterThan((int) attacker);
    }

    @ParameterizedTest
    @EnumSource(HitKind.class)
    void theVictimIsWhiteOnTheFrameThatIsHeldAndNotBeforeOrLongAfter(HitKind kind) {
        for (int fps : List.of(30, 60, 144)) {
            Film film = new Film("fight --fps " + fps);
            int hit = film.frameOf(kind);
            // Eyes are white too.
            assertThat(film.count(hit - 1, WHITE)).isLessThan(500);
            assertThat(film.count(hit, WHITE)).isGreaterThan(1200);
            assertThat(film.count(hit + fps / 3, WHITE)).isLessThan(500);
        }
    }

    @Test
    void aKilledMonsterHasLeftThePictureBeforeItLeavesTheRecording() {
        Film film = new Film("fight --fps 60");
        int lastFrame = film.recording.track("brute", 0).orElseThrow().actor().endFrame() - 1;
        GameView view = film.view(lastFrame);
        Vec body = view.screenFromWorld(
                film.recording.track("brute", 0).orElseThrow().drawn().get(lastFrame));
        int index = (int) (Math.floor(body.y()) * BOX.width() + body.x());
        assertThat(film.pixels(lastFrame)[index]).isEqualTo(film.pixels(lastFrame + 1)[index]);
        assertThat(film.pixels(lastFrame - 45)[index]).isNotEqualTo(film.pixels(lastFrame)[index]);
    }

    @Test
    void theClockBugJoltsAWalkerByMoreThanAPixel() {
        assertThat(new Film("walk --fps 30 --clock per-actor").worstJolt(2, 2.5))
                .isGreaterThan(1.5);
        assertThat(new Film("walk --fps 30").worstJolt(2, 2.5)).isLessThan(.5);
    }

    @Test
    void theEarlyReturnShakesAnActorThatHasStopped() {
        assertThat(new Film("stop --fps 60 --interpolator early-return").worstJolt(2.5, 2.8))
                .isGreaterThan(1.5);
        assertThat(new Film("stop --fps 60").worstJolt(2.5, 2.8)).isLessThan(.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --teleport-threshold 12", " --blink-distance 6 --dash-distance 4"})
    void bothEndsOfABlinkOrDashStayInView(String flags) {
        Film film = new Film("teleport --fps 60" + flags);
        int[] ticks = TickLog.ticksWith(List.of(film.player.actor().log()), Events.TELEPORT | Events.DASH);
        assertThat(ticks).hasSizeGreaterThan(8);
        for (int tick : ticks) {
            int first = film.recording.history().firstFrameWith(tick);
            for (int frame = first - 10; frame < Math.min(first + 40, film.player.samples()); frame++) {
                for (int entry : List.of(tick - 1, tick)) {
                    Vec end = film.view(frame)
                            .screenFromWorld(
                                    film.player.actor().log().positions().get(entry));
                    assertThat(BOX.inset(20).contains(end.x(), end.y())).isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "floors", "floors --epoch-reset off", "teleport", "fight"})
    void thePlayersWholeBodyIsAlwaysInView(String commandLine) {
        Film film = new Film(commandLine);
        for (int frame = 0; frame < film.player.samples(); frame++) {
            GameView view = film.view(frame);
            Vec at = view.screenFromWorld(film.player.drawn().get(frame));
            assertThat(BOX.inset(.6 * view.scale()).contains(at.x(), at.y()))
                    .as("frame %d", frame)
                    .isTrue();
        }
    }

    @Test
    void aSecondBlinkByHandIsSeenFromEndToEndWithoutACut() {
        Setup played = Run.ofToml(LONE_PLAYER, "--fps 60 --blink-distance 6 --teleport-threshold 3")
                .setup()
                .withInputs(List.of(
                        new PlayerInput(0, Set.of()),
                        new PlayerInput(1, Set.of(PlayerInput.Key.BLINK)),
                        new PlayerInput(5, Set.of(PlayerInput.Key.BLINK))));
        Film film = new Film(Run.of(played, ""));
        int frame = film.recording.history().firstFrameWith(100);
        assertThat(film.player.stride(frame)).isCloseTo(6, within(1e-6));
        Viewport before = film.camera.whilePlayed(frame - 30, 1);
        Viewport after = film.camera.whilePlayed(frame, 1);
        assertThat(after.span().distanceTo(before.span())).isLessThan(1e-9);
        assertThat(after.centre().distanceTo(before.centre())).isLessThan(.1);
        assertThat(film.player.drawn().get(frame).distanceTo(after.centre()))
                .isLessThan(after.span().x() / 2 - 1);
    }

    @Test
    void aKeyThatChangesTheFutureDoesNotMoveTheCamera() {
        Setup fight = Run.of("fight --fps 60").setup();
        Setup played = fight.withInputs(List.of(new PlayerInput(2, Set.of(PlayerInput.Key.UP, PlayerInput.Key.HEAVY))));
        Film scripted = new Film(Run.of(fight, ""));
        Film byHand = new Film(Run.of(played, ""));
        assertThat(byHand.camera.on(119, 1)).isEqualTo(scripted.camera.on(119, 1));
        assertThat(byHand.camera.on(150, 1)).isNotEqualTo(scripted.camera.on(150, 1));
    }

    @Test
    void aMonsterThatABoltKillsFallsAfterItsRecordingEnds() {
        Film film = new Film(Run.ofToml(LONE_PLAYER + """
                repeat = true
                script = [{ do = "shoot", target = "imp" }, { do = "wait", seconds = 0.5 }]
                [[actor]]
                name = "imp"
                kind = "monster"
                at = [3, 0]
                """, ""));
        int end = film.recording.track("imp", 0).orElseThrow().actor().endFrame();
        double killed = film.recording.timeline().seconds(end);
        IntFunction<List<Integer>> health = frame -> film.world.figures().on(frame).stream()
                .filter(figure -> figure.name().equals("imp"))
                .map(Figure::health)
                .toList();
        assertThat(health.apply(end - 1)).containsExactly(32);
        assertThat(health.apply(film.recording.timeline().frameAt(killed + 1))).containsExactly(0);
        assertThat(health.apply(film.recording.timeline().frameAt(killed + 1.4)))
                .isEmpty();
        assertThat(film.count(end, WHITE)).as("the flash").isGreaterThan(film.count(end - 1, WHITE) + 500);
    }
}
