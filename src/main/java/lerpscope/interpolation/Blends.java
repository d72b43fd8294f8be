package lerpscope.interpolation;

import lerpscope.recording.Vec;
import lerpscope.settings.BlendKind;

/** Turns two tick positions and α into the position to draw. */
final class Blends {
    private static final double CHASE_SHARE = 0.2;

    private Blends() {}

    /** Each is written as a step from one end, so equal ends give exactly that position. */
    static Vec draw(BlendKind blend, Interpolator ends, double alpha, Vec lastDrawn) {
        return switch (blend) {
            case LINEAR -> ends.previous.towards(ends.next, alpha);
            case NONE -> ends.next;
            case EASED -> ends.previous.towards(ends.next, alpha * alpha * (3 - 2 * alpha));
            case EXTRAPOLATE -> ends.previous.towards(ends.next, 1 + alpha);
            case CHASE -> lastDrawn.towards(ends.next, CHASE_SHARE);
        };
    }
}
