package lerpscope.setup.scene;

import lerpscope.guard.Limits;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain.Range;

/** The numbers that a scene may be given. Each lies within what a set-up file may hold. */
final class Ranges {
    private static final double MOST = 1_000_000;

    static final Range SIGNED = Range.decimal(-MOST, MOST);
    static final Range NOT_NEGATIVE = Range.decimal(0, MOST);
    static final Range POSITIVE = Range.decimal(0.001, MOST);
    static final Range SECONDS = Range.decimal(0, Limits.SECONDS);

    private Ranges() {}

    /** A place that was worked out, without the stray digits that adding leaves. */
    static Vec tidy(Vec place) {
        return new Vec(tidy(place.x()), tidy(place.y()));
    }

    private static double tidy(double coordinate) {
        return Double.parseDouble(Decimals.upTo(Math.max(-MOST, Math.min(MOST, coordinate)), 9));
    }
}
