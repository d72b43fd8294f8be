package lerpscope.analysis;

/** What a recording adds up to. */
public enum Verdict {
    /** Things moved, nearly all of that motion was judged, and none of it shows a fault. */
    PASS,
    /** Some stretch shows a fault, named or not. */
    FAIL,
    /** No fault shows, but too little was judged to say that there is none. */
    INCONCLUSIVE;

    public static Verdict of(boolean showsAFault, Coverage coverage) {
        if (showsAFault) {
            return FAIL;
        }
        return coverage.advice().isEmpty() ? PASS : INCONCLUSIVE;
    }
}
