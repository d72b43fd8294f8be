package lerpscope.io.engines.run;

/** What must be done if Lerpscope is ended in the middle of a run, as by Ctrl+C. */
final class CleanUp {
    private final Thread hook;

    CleanUp(Runnable action) {
        hook = new Thread(action, "lerpscope-clean-up");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    void cancel() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // It is being done.
        }
    }
}
