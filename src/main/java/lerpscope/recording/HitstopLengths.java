package lerpscope.recording;

/** How long each kind of hit freezes. */
public record HitstopLengths(long lightNanos, long heavyNanos, long killNanos) {
    public static final HitstopLengths NONE = new HitstopLengths(0, 0, 0);

    public static HitstopLengths ofMillis(double light, double heavy, double kill) {
        return new HitstopLengths(Math.round(light * 1e6), Math.round(heavy * 1e6), Math.round(kill * 1e6));
    }

    public long nanos(HitKind kind) {
        return switch (kind) {
            case LIGHT -> lightNanos;
            case HEAVY -> heavyNanos;
            case KILL -> killNanos;
        };
    }

    /** The longest of the hits on a tick.  */
    public long nanosOn(int tick, Fight fight) {
        return fight.hitsOn(tick).stream()
                .mapToLong(hit -> nanos(hit.kind()))
                .max()
                .orElse(0);
    }
}
