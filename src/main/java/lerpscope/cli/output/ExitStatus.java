package lerpscope.cli.output;

import lerpscope.analysis.Verdict;

/** What a command exits with. Scripts depend on these numbers. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int CHECK_FAILED = 1;
    public static final int WRONG_CALL = 2;
    static final int INCONCLUSIVE = 3;

    private ExitStatus() {}

    public static int of(Verdict verdict) {
        return switch (verdict) {
            case PASS -> DONE;
            case FAIL -> CHECK_FAILED;
            case INCONCLUSIVE -> INCONCLUSIVE;
        };
    }
}
