package lerpscope.paint.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorKind;
import lerpscope.recording.EngineLabel;
import lerpscope.recording.Fight;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Omissions;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.Shakes;
import lerpscope.recording.TickHistory;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.junit.jupiter.api.Test;

class CameraViewTest {
    private static final int FRAMES = 4;

    /** One actor that moves by a step on each frame, and a camera on it. Both are turned by an angle. */
    private static Recording moving(Vec step, double degrees) {
        Points drawn = new Points(FRAMES);
        Rotations angles = Rotations.ofAngles(FRAMES);
        for (int frame = 0; frame < FRAMES; frame++) {
            drawn.add(step.times(frame));
            angles.addDegrees(degrees);
        }
        TickLog log = new TickLog("hero", ActorKind.PLAYER, new int[0], new Points(0), new byte[0]);
        Actor actor = new Actor(log, 0, new int[FRAMES]);
        long[] counts = LongStream.range(0, FRAMES).toArray();
        FrameTimeline timeline = new FrameTimeline(counts, counts, new int[FRAMES], new int[FRAMES], null);
        return new Recording(
                new TickHistory(timeline, List.of(actor), Precision.SIMULATED, Omissions.NONE, null, Fight.NONE),
                List.of(new Track(actor, drawn, new float[0], new float[0], new BitSet(), angles, OnScreen.unknown())),
                drawn,
                angles,
                Shakes.NONE,
                List.of(),
                EngineLabel.NONE,
                Map.of());
    }

    private static void assertNear(Vec actual, Vec expected) {
        assertThat(actual.distanceTo(expected)).as("%s", actual).isLessThan(1e-9);
    }

    private static Vec facing(Recording recording) {
        return Orientation.of(recording).facing(recording.tracks().get(0).rotations(), 0);
    }

    @Test
    void aFlatAngleRunsFromXTowardsYHoweverTheActorMoves() {
        assertNear(facing(moving(new Vec(1, 0), 90)), new Vec(0, 1));
    }

    @Test
    void theForwardAxisOfA3dGameIsTheOneThatActorsMoveAlong() {
        assertNear(facing(moving(new Vec(0, 0, 1), 0)), new Vec(0, 0, 1));
        assertNear(facing(moving(new Vec(0, 0, -1), 0)), new Vec(0, 0, -1));
    }

    @Test
    void theViewTurnsWithTheCamera() {
        Recording recording = moving(new Vec(1, 0), 90);
        CameraView.Pose pose = CameraView.through(recording, ViewPlane.FLAT, Orientation.of(recording))
                .on(2);
        assertNear(pose.place(new Vec(2, 5)), new Vec(5, 0));
    }

    @Test
    void aViewFromTheSideDoesNotTurnWithYaw() {
        Recording recording = moving(new Vec(0, 0, -1), 150);
        Orientation yawAboutY = new Orientation(new Vec(0, 1, 0), new Vec(0, 0, -1));
        assertNear(CameraView.through(recording, ViewPlane.XY, yawAboutY).on(0).place(new Vec(3, 0)), new Vec(3, 0));
    }
}
