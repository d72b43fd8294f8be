package lerpscope.game;

/** How long a generated game runs, and when its fault is on. All are seconds of the game's own time. */
public record Script(double seconds, double faultFrom, double faultUntil) {
    public static final Script FAULTY_THROUGHOUT = new Script(6, 0, Double.POSITIVE_INFINITY);

    boolean isFaultyAt(double time) {
        return time >= faultFrom && time < faultUntil;
    }

    /** Some faults show only in a pause or after a stall, so a brief fault gets its trouble soon after it starts. */
    double troubleAt(double usual) {
        return faultFrom > 0 ? faultFrom + usual / 10 : usual;
    }
}
