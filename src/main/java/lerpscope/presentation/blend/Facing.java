package lerpscope.presentation.blend;

import lerpscope.recording.Angles;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Which way an actor faces, as the numbers that a game blends. Two sets of numbers can face the same way, such as 180
 * and -180 degrees, and a blend between them goes all the way round.
 */
public sealed interface Facing {
    Facing AHEAD = new Angle(0);

    /** An entry of a column, or straight ahead where there is no column. */
    static Facing of(@Nullable Rotations column, int index) {
        if (column == null) {
            return AHEAD;
        }
        return column.holdsAngles() ? new Angle(column.degrees(index)) : new Quaternion(column.get(index));
    }

    /** This facing at 0 and the target at 1, turning at a steady rate. */
    Facing towards(Facing target, double fraction);

    /** The same facing, in the numbers that are closest to another's. */
    Facing closestTo(Facing other);

    double degrees();

    Rotation rotation();

    void addTo(Rotations column);

    /** Rotation in a flat world, or yaw alone. */
    record Angle(double degrees) implements Facing {
        @Override
        public Facing towards(Facing target, double fraction) {
            return target.degrees() == degrees ? this : new Angle(degrees + (target.degrees() - degrees) * fraction);
        }

        @Override
        public Facing closestTo(Facing other) {
            return new Angle(degrees + 360 * Math.rint((other.degrees() - degrees) / 360));
        }

        @Override
        public Rotation rotation() {
            return Rotation.ofDegrees(degrees);
        }

        @Override
        public void addTo(Rotations column) {
            column.addDegrees(Angles.logged(degrees));
        }
    }

    /** A full rotation in 3D. */
    record Quaternion(Rotation rotation) implements Facing {
        @Override
        public Facing towards(Facing target, double fraction) {
            Vec turn = rotation.turnTo(target.rotation());
            // A slerp between quaternions of opposite sign takes the other arc.
            Vec arc = isOpposite(target) ? turn.withLength(turn.length() - 360) : turn;
            return new Quaternion(Rotation.ofTurn(arc.times(fraction)).times(rotation));
        }

        @Override
        public Facing closestTo(Facing other) {
            return isOpposite(other)
                    ? new Quaternion(new Rotation(-rotation.x(), -rotation.y(), -rotation.z(), -rotation.w()))
                    : this;
        }

        private boolean isOpposite(Facing facing) {
            Rotation other = facing.rotation();
            return rotation.x() * other.x()
                            + rotation.y() * other.y()
                            + rotation.z() * other.z()
                            + rotation.w() * other.w()
                    < 0;
        }

        @Override
        public double degrees() {
            return rotation.degrees();
        }

        @Override
        public void addTo(Rotations column) {
            column.add(rotation);
        }
    }
}
