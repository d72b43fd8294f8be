package lerpscope.report.gif;

import java.util.ArrayList;
import java.util.List;
import lerpscope.recording.FrameTimeline;

/** Fits frames to a GIF, whose delays are whole hundredths of a second. */
public final class GifTiming {
    /** Browsers show a picture with a shorter delay for a tenth of a second. */
    private static final int FEWEST_HUNDREDTHS = 2;

    public record Picture(int frame, int hundredths) {}

    private GifTiming() {}

    /**
     * Each picture starts at the hundredth nearest to its frame's own time, so that no error adds up. A frame that would
     * follow the one before too soon is left out.
     */
    public static List<Picture> atRealSpeed(FrameTimeline timeline, int first, int last) {
        long startNanos = timeline.timeNanos()[first];
        int end = hundredths(timeline.timeNanos()[last] + timeline.lengthNanos(last) - startNanos);
        List<Picture> pictures = new ArrayList<>();
        int shown = first;
        int shownAt = 0;
        for (int frame = first + 1; frame <= last; frame++) {
            int at = hundredths(timeline.timeNanos()[frame] - startNanos);
            if (at - shownAt >= FEWEST_HUNDREDTHS && end - at >= FEWEST_HUNDREDTHS) {
                pictures.add(new Picture(shown, at - shownAt));
                shown = frame;
                shownAt = at;
            }
        }
        pictures.add(new Picture(shown, Math.max(FEWEST_HUNDREDTHS, end - shownAt)));
        return pictures;
    }

    private static int hundredths(long nanos) {
        return (int) Math.round(nanos / 1e7);
    }
}
