package lerpscope.game;

/** Which way the generated game's actors face: all turn steadily, and their angles wrap. */
final class Facing {
    private static final double DEGREES_A_SECOND = 140;

    private Facing() {}

    static double onTick(int tick, double tickRate) {
        return Math.IEEEremainder(DEGREES_A_SECOND * tick / tickRate, 360);
    }

    static double blended(double ticks, double tickRate, boolean asPlainNumbers) {
        int before = (int) Math.floor(ticks);
        double change = onTick(before + 1, tickRate) - onTick(before, tickRate);
        return onTick(before, tickRate)
                + (ticks - before) * (asPlainNumbers ? change : Math.IEEEremainder(change, 360));
    }
}
