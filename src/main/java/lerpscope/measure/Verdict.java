package lerpscope.measure;

/** What the measures add up to. Measuring nothing is never a pass. */
public enum Verdict {
    PASS,
    FAIL,
    INCONCLUSIVE
}
