package lerpscope.guard;

import java.util.concurrent.CancellationException;

/** Where long work says how far it is. Interrupting the working thread cancels it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};

    void show(double fraction);

    /** Reports a fraction from 0 to 1, and stops the work if it was cancelled. */
    default void reached(double fraction) {
        stopIfCancelled();
        show(fraction);
    }

    static void stopIfCancelled() {
        if (Workers.caller().isInterrupted()) {
            throw new CancellationException("Cancelled");
        }
    }
}
