package lerpscope.simulation.loop;

import java.util.Random;
import java.util.stream.LongStream;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** When each frame is drawn. */
public final class FramePacing {
    /** A jittered frame keeps at least this fraction of its even length. */
    private static final double SHORTEST_FRACTION = 0.1;

    private FramePacing() {}

    /** The frames from time 0 to the end of the run, both included. A capture replaces fps and jitter. */
    public static long[] frameTimesNanos(Settings settings, @Nullable FrameTimeCapture capture) {
        long endNanos = settings.nanosOfSeconds(Setting.SECONDS);
        long fps = settings.whole(Setting.FPS);
        double jitterNanos = Math.min(settings.get(Setting.FRAME_JITTER_MS) * 1e6, (1 - SHORTEST_FRACTION) * 1e9 / fps);
        long stallAtNanos = settings.nanosOfSeconds(Setting.STALL_AT);
        long stallNanos = settings.nanosOfMillis(Setting.STALL_MS);
        Random random = new Random(settings.whole(Setting.SEED));
        LongStream.Builder times = LongStream.builder();
        long offsetNanos = 0;
        long timeNanos = 0;
        for (long frame = 1; timeNanos <= endNanos; frame++) {
            times.add(timeNanos);
            offsetNanos += capture == null
                    ? Math.round((random.nextDouble() * 2 - 1) * jitterNanos)
                    : capture.frameNanos()
                            .get((int) ((frame - 1) % capture.frameNanos().size()));
            // Even times are computed from the frame's number, so that no rounding adds up.
            long unstalledNanos = offsetNanos + (capture == null ? frame * 1_000_000_000L / fps : 0);
            timeNanos = unstalledNanos + (unstalledNanos > stallAtNanos ? stallNanos : 0);
        }
        return times.build().toArray();
    }
}
