package lerpscope.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.TickHistory;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;
import lerpscope.settings.Settings;
import org.junit.jupiter.api.Test;

class TurningTest {
    /** Turns 9 degrees a tick, through the wrap and on. */
    private static final String SPINNER = """
            seconds = 2
            fps = 60
            [[actor]]
            name = "spinner"
            facing = 100
            script = [{ do = "turn", degrees = 360, seconds = 2 }]
            """;

    private static double[] turns(Rotations rotations, int from, int until) {
        return IntStream.range(from, until)
                .mapToDouble(index -> rotations.turnTo(index).z())
                .toArray();
    }

    private static Rotations drawn(String flags) {
        return Run.ofToml(SPINNER, flags).track("spinner").rotations();
    }

    @Test
    void anActorTurnsTowardsWhereItMovesAtItsTurnRate() {
        Rotations ticks = Run.ofToml("""
                [[actor]]
                name = "walker"
                turn-rate = 800
                script = [{ do = "walk", to = [0, -9], speed = 1 }]
                """, "").track("walker").actor().log().rotations();

        assertThat(IntStream.range(0, 5).mapToDouble(ticks::degrees).toArray()).containsExactly(0, -40, -80, -90, -90);
    }

    @Test
    void aTurnIsDrawnEvenlyThroughTheWrap() {
        Rotations drawn = drawn("");

        assertThat(Arrays.stream(turns(drawn, 4, 120)))
                .allSatisfy(turn -> assertThat(turn).isCloseTo(3, within(1e-4)));
        assertThat(IntStream.range(0, 120).mapToDouble(drawn::degrees))
                .allMatch(angle -> Math.abs(angle) <= 180)
                .anyMatch(angle -> angle < -170);
    }

    @Test
    void aPlainLerpGoesTheLongWayOnce() {
        assertThat(Arrays.stream(turns(drawn("--rotation-blend plain"), 4, 120))
                        .filter(turn -> turn < 0)
                        .toArray())
                .containsExactly(new double[] {-117, -117, -117}, within(1e-3));
    }

    @Test
    void rotationSharesTheFaultOfThePosition() {
        assertThat(turns(drawn("--blend none"), 4, 10)).containsExactly(9, 0, 0, 9, 0, 0);
    }

    @Test
    void aStaleEndIsLeftByTheShortestArcToo() {
        // Tick 30 is 270 degrees on from the first, which is 90 the other way.
        assertThat(turns(drawn("--interpolator store-once"), 92, 94))
                .containsExactly(new double[] {-30, -30}, within(1e-3));
    }

    @Test
    void quaternionsTakeTheShortestArcWhateverTheirSign() {
        TickHistory flat = Run.ofToml(SPINNER, "").recording().history();
        Actor actor = flat.actors().get(0);
        TickLog log = actor.log();
        Rotations tumbling = Rotations.ofQuaternions(log.size());
        for (int entry = 0; entry < log.size(); entry++) {
            // A whole turn more is the same rotation with the opposite sign.
            tumbling.add(Rotation.ofTurn(new Vec(1, 2, 2).withLength(12 * entry + 360 * (entry % 2))));
        }
        Actor tumbler = new Actor(
                new TickLog("tumbler", log.kind(), log.ticks(), log.positions(), log.events(), tumbling),
                0,
                actor.newestEntry());

        Rotations drawn = new Presenter(flat, Settings.DEFAULTS).track(tumbler).rotations();

        assertThat(IntStream.range(4, 120).mapToObj(drawn::turnTo))
                .allMatch(turn -> turn.distanceTo(new Vec(1, 2, 2).withLength(4)) < 1e-4);
    }

    @Test
    void aTeleportCutsTheRotation() {
        Rotations drawn = Run.ofToml("""
                [[actor]]
                name = "imp"
                script = [{ do = "wait", seconds = 1 }, { do = "blink", towards = [0, 1] }]
                """, "--teleport-signal on").track("imp").rotations();

        assertThat(IntStream.range(0, drawn.size()).mapToDouble(drawn::degrees).distinct())
                .containsExactly(0.0, 90.0);
    }

    @Test
    void theViewTurnsOnlyWhenAskedAndStepsWhenItTakesTheTickAngle() {
        assertThat(Run.ofToml(SPINNER, "--camera drawn").recording().cameraRotations())
                .isNull();
        assertThat(turns(Run.ofToml(SPINNER, "--camera-turn drawn").recording().cameraRotations(), 4, 7))
                .containsExactly(new double[] {3, 3, 3}, within(1e-4));
        assertThat(turns(Run.ofToml(SPINNER, "--camera-turn tick").recording().cameraRotations(), 4, 7))
                .containsExactly(9, 0, 0);
    }

    @Test
    void aCameraThatIsNotCutSlidesWhileItsTargetCuts() {
        Run run = Run.of("teleport --seconds 1 --fps 60 --teleport-signal on --camera drawn --camera-cut off");
        Points camera = run.recording().camera();

        assertThat(Arrays.stream(run.strides("player", 0, 60)).filter(stride -> stride > 1))
                .hasSize(1);
        assertThat(IntStream.range(0, 60).mapToDouble(camera::stepTo).filter(stride -> stride > 1))
                .hasSize(3);
    }
}
