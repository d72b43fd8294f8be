package lerpscope.guard;

import java.util.Locale;

/** The most that the product takes on. docs/files.md lists these for users. */
public final class Limits {
    /** Rows of a recording: one for each actor on each frame. */
    public static final long ROWS = 50_000_000;

    /** Actors over a whole run, each projectile included. */
    public static final int ACTORS = 100_000;

    /** Length of a simulated run. */
    public static final int SECONDS = 3600;

    /** From the first frame of a game's recording to its last. */
    public static final int RECORDING_HOURS = 24 * 7;

    /** Characters in one row of a recording or capture. */
    public static final int LINE_LENGTH = 1 << 20;

    /** Frames in a frame-time capture, of all its processes together. */
    public static final int CAPTURE_FRAMES = 5_000_000;

    public static final int CAPTURE_JSON_BYTES = 128 << 20;

    public static final int SETUP_FILE_BYTES = 16 << 20;

    private Limits() {}

    public static void check(long count, long limit, String what) {
        if (count > limit) {
            throw new UserError(String.format(Locale.ROOT, "too many %s: the limit is %,d", what, limit));
        }
    }

    /** Refuses before the work starts, since filling the heap first can take minutes. */
    public static void checkMemory(long bytes) {
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw UserError.outOfMemory();
        }
    }
}
