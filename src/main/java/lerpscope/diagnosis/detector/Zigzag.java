package lerpscope.diagnosis.detector;

import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Vec;

/** How far the tick positions swing to and fro, beside the way that the actor travels or on the spot. */
public final class Zigzag {
    /** Rounding makes steps differ by one unit either way. */
    private static final double ROUNDING_UNITS = 2.01;

    private Zigzag() {}

    /** The distance by which a step swings back from the one before, where that one swung too; else 0. */
    public static double on(PathAlignment alignment, int step) {
        TickPath path = alignment.path();
        if (step < 3
                || path.velocityChangeInto(step)
                        <= ROUNDING_UNITS * Math.min(1, alignment.quantization().positionUnit())) {
            return 0;
        }
        Vec first = path.velocity(step - 2);
        Vec second = path.velocity(step - 1);
        Vec third = path.velocity(step);
        Vec swing = third.minus(second);
        Vec swingBefore = second.minus(first);
        if (swing.dot(swingBefore) >= 0 || alignment.steps().hasJump(step - 2, step)) {
            return 0;
        }
        if (first.dot(second) >= 0 || second.dot(third) >= 0) {
            // Steps that only grow and shrink along the way are a variable time step, or a speed rounded to pixels.
            Vec way = first.plus(second.times(2)).plus(third).withLength(1);
            swing = swing.minus(way.times(swing.dot(way)));
            swingBefore = swingBefore.minus(way.times(swingBefore.dot(way)));
        }
        double unit =
                isWhole(second) && isWhole(third) ? 1 : alignment.quantization().positionUnit();
        double size = Math.min(swing.length(), swingBefore.length());
        return swing.dot(swingBefore) < 0 && size > ROUNDING_UNITS * unit ? size / 2 : 0;
    }

    private static boolean isWhole(Vec step) {
        return step.x() == Math.rint(step.x()) && step.y() == Math.rint(step.y()) && step.z() == Math.rint(step.z());
    }
}
