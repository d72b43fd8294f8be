package lerpscope.diagnosis.detector;

import lerpscope.analysis.metrics.MetricValues;

/**
 * What a detector found in one window.
 *
 * @param support how much likelier the window is with this cause than without, as a natural logarithm. At 0 the window
 *     only fits a cause that must be proved elsewhere. Below 0 it speaks against the cause, for the whole recording.
 * @param visible whether it shows in the picture, and not only in the numbers
 * @param blurred whether rounding is large enough for a similar cause to pass for this one
 * @param fitError how far the cause's own way of drawing is from the recording, as a fraction of a step; NaN where the
 *     cause is seen directly
 */
public record Evidence(
        Extent extent, double support, boolean visible, boolean blurred, Description description, double fitError) {
    /** The support that proves a cause. Noise would give it by chance about once in e⁴⁰ tries. */
    public static final double PROOF = 40;

    /** Puts the numbers into words, once those of all of an actor's windows are added up. It must hold no track data. */
    @FunctionalInterface
    public interface Description {
        String of(Subject subject, Extent extent, MetricValues values);
    }

    /** The support of one frame that keeps to a cause's pattern. Twenty frames are proof. */
    public static final double SUPPORT_A_FRAME = PROOF / 20;

    public Evidence(Extent extent, double support, boolean visible, boolean blurred, Description description) {
        this(extent, support, visible, blurred, description, Double.NaN);
    }

    /** For a pattern that is seen directly, in the strides of a whole window. */
    public static Evidence overWindow(SuspectWindow window, Description description) {
        int frames = window.window().length();
        return new Evidence(window.unevenExtent(), SUPPORT_A_FRAME * frames, true, false, description);
    }

    /** For a cause that is seen directly, at one kind of moment. */
    public static Evidence seen(Extent extent, boolean proves, Description description) {
        return new Evidence(extent, proves ? PROOF : 0, true, false, description);
    }
}
