package lerpscope.paint.world;

import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Puts the world on a plane, as it lies or as a recording's camera sees it. */
public final class CameraView {
    private final ViewPlane plane;
    private final Orientation orientation;
    private final @Nullable Points positions;
    private final @Nullable Rotations rotations;

    private CameraView(
            ViewPlane plane, Orientation orientation, @Nullable Points positions, @Nullable Rotations rotations) {
        this.plane = plane;
        this.orientation = orientation;
        this.positions = positions;
        this.rotations = rotations;
    }

    public static CameraView still(ViewPlane plane, Orientation orientation) {
        return new CameraView(plane, orientation, null, null);
    }

    /** It turns with the camera where the camera turns within the plane. */
    public static CameraView through(Recording recording, ViewPlane plane, Orientation orientation) {
        Rotations rotations = recording.cameraRotations();
        return new CameraView(
                plane,
                orientation,
                recording.camera(),
                rotations != null && orientation.turnsWithin(plane, rotations) ? rotations : null);
    }

    public Pose on(int frame) {
        return new Pose(
                plane,
                orientation,
                positions == null ? Vec.ZERO : positions.get(frame),
                rotations == null
                        ? new Vec(1, 0)
                        : plane.flatten(orientation.rotation(rotations, frame).rotate(plane.across()))
                                .withLength(1));
    }

    /**
     * The view on one frame.
     *
     * @param right the direction on the plane that points to the right of the screen
     */
    public record Pose(ViewPlane plane, Orientation orientation, Vec position, Vec right) {
        /** A position in the world, measured across and down from the camera. */
        public Vec place(Vec inWorld) {
            return direction(inWorld.minus(position));
        }

        public Vec direction(Vec inWorld) {
            return turned(plane.flatten(inWorld));
        }

        /** A direction on the plane, as it lies on the screen. */
        Vec turned(Vec onPlane) {
            return new Vec(onPlane.dot(right), onPlane.y() * right.x() - onPlane.x() * right.y());
        }
    }
}
