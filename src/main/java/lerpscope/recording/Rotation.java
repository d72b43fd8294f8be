package lerpscope.recording;

/** Which way something faces, as a unit quaternion. An angle in a flat world is a turn about z. */
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    public static Rotation ofDegrees(double degrees) {
        double half = Math.toRadians(degrees) / 2;
        return new Rotation(0, 0, Math.sin(half), Math.cos(half));
    }

    /** Files round their quaternions, so these are seldom of length one as they are read. */
    public static Rotation normalized(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return new Rotation(x / length, y / length, z / length, w / length);
    }

    /** The rotation about the vector's direction, by as many degrees as it is long. */
    public static Rotation ofTurn(Vec turn) {
        double half = Math.toRadians(turn.length()) / 2;
        Vec axis = turn.withLength(Math.sin(half));
        return new Rotation(axis.x(), axis.y(), axis.z(), Math.cos(half));
    }

    /** The shortest turn that leads to another rotation: its direction is the axis, and its length is in degrees. */
    public Vec turnTo(Rotation target) {
        // Rounding in the product would make a rest look like a tiny turn.
        if (isSameAs(target)) {
            return Vec.ZERO;
        }
        Rotation change = target.times(new Rotation(-x, -y, -z, w));
        Vec axis = new Vec(change.x, change.y, change.z).times(change.w < 0 ? -1 : 1);
        return axis.withLength(2 * Math.toDegrees(Math.atan2(axis.length(), Math.abs(change.w))));
    }

    boolean isSameAs(Rotation other) {
        return x == other.x && y == other.y && z == other.z && w == other.w;
    }

    /** This rotation at 0 and the target at 1, along the shortest arc. */
    public Rotation slerp(Rotation target, double fraction) {
        return ofTurn(turnTo(target).times(fraction)).times(this);
    }

    /** The other rotation first, and then this one. */
    public Rotation times(Rotation other) {
        return new Rotation(
                w * other.x + x * other.w + y * other.z - z * other.y,
                w * other.y - x * other.z + y * other.w + z * other.x,
                w * other.z + x * other.y - y * other.x + z * other.w,
                w * other.w - x * other.x - y * other.y - z * other.z);
    }

    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    public Vec rotate(Vec vector) {
        Rotation turned =
                times(new Rotation(vector.x(), vector.y(), vector.z(), 0)).times(new Rotation(-x, -y, -z, w));
        return new Vec(turned.x, turned.y, turned.z);
    }

    /** Its angle about z, from -180 to 180. */
    public double degrees() {
        return Angles.wrapped(2 * Math.toDegrees(Math.atan2(z, w)));
    }
}
