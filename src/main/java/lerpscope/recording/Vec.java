package lerpscope.recording;

/** A position or a step, in world units. Flat worlds leave z at 0. */
public record Vec(double x, double y, double z) {
    public static final Vec ZERO = new Vec(0, 0, 0);

    public Vec(double x, double y) {
        this(x, y, 0);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return length(x, y, z);
    }

    static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public double distanceTo(Vec other) {
        return length(x - other.x, y - other.y, z - other.z);
    }

    /** This position at 0, the target at 1. */
    public Vec towards(Vec target, double fraction) {
        return new Vec(x + (target.x - x) * fraction, y + (target.y - y) * fraction, z + (target.z - z) * fraction);
    }

    /** The same direction at another length; a step of nothing stays nothing. */
    public Vec withLength(double length) {
        double own = length();
        return own == 0 ? ZERO : times(length / own);
    }

    /**
     * How far along the line between two positions its nearest place is: 0 at one, 1 at the other or if they are one.
     */
    public double fractionBetween(Vec from, Vec to) {
        double wayX = to.x - from.x;
        double wayY = to.y - from.y;
        double wayZ = to.z - from.z;
        double square = wayX * wayX + wayY * wayY + wayZ * wayZ;
        return square == 0 ? 1 : ((x - from.x) * wayX + (y - from.y) * wayY + (z - from.z) * wayZ) / square;
    }

    /** The distance to the place that lies a fraction of the way from one position to another. */
    public double distanceToBlend(Vec from, Vec to, double fraction) {
        return length(
                from.x + (to.x - from.x) * fraction - x,
                from.y + (to.y - from.y) * fraction - y,
                from.z + (to.z - from.z) * fraction - z);
    }

    /** The nearest position that 32-bit floats can hold. */
    public Vec inFloats() {
        return new Vec((float) x, (float) y, (float) z);
    }

    public double largestCoordinate() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    public boolean samePlace(Vec other) {
        return x == other.x && y == other.y && z == other.z;
    }

    /** The coordinate on axis 0, 1 or 2. */
    public double along(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }
}
