package lerpscope.ui.model.lanes;

import java.util.Arrays;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;

/** Goes to a time or a frame that was typed. */
public final class TypedMoment {
    private static final Pattern FRAME = Pattern.compile("(?:frame|f|#) ?(\\d{1,18})|(\\d{1,18}) ?f");
    private static final Pattern TIME = Pattern.compile("(?:(\\d{1,6}):)?(-?(?:\\d+\\.?\\d*|\\.\\d+)) ?(s|ms)?");

    private TypedMoment() {}

    /** Pauses there, and tells whether it could. If not, the window says why. */
    public static boolean goTo(Playback playback, Messages messages, String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT).replace(',', '.');
        Matcher frame = FRAME.matcher(text);
        Matcher time = TIME.matcher(text);
        if (frame.matches()) {
            return goToFrame(
                    playback, messages, Long.parseLong(frame.group(1) == null ? frame.group(2) : frame.group(1)));
        }
        if (time.matches()) {
            return goToTime(
                    playback,
                    messages,
                    (time.group(1) == null ? 0 : 60 * Double.parseDouble(time.group(1)))
                            + Double.parseDouble(time.group(2)) / ("ms".equals(time.group(3)) ? 1000 : 1));
        }
        messages.fail("Go to takes a time, such as 3.2, 1:05 or 450 ms, or a frame, such as f96.");
        return false;
    }

    private static boolean goToTime(Playback playback, Messages messages, double seconds) {
        TimeSpan whole = playback.whole();
        // The ends are shown to a hundredth of a second, and what is shown must be accepted.
        if (Math.abs(whole.clamp(seconds) - seconds) > 0.01) {
            messages.fail("Go to takes a time from " + Decimals.fixed(whole.from(), 2) + " to "
                    + Decimals.fixed(whole.to(), 2) + " s. For a frame, put f before its number.");
            return false;
        }
        playback.playing.set(false);
        playback.seek(playback.timelines().nearest(seconds).seconds());
        return true;
    }

    /** By the numbers that A's file gives its frames. One that the file skips leads to the next. */
    private static boolean goToFrame(Playback playback, Messages messages, long number) {
        long[] numbers = playback.timelines().of(Side.A).numbers();
        LongSummaryStatistics range = Arrays.stream(numbers).summaryStatistics();
        if (number < range.getMin() || number > range.getMax()) {
            messages.fail("Go to takes a frame from " + range.getMin() + " to " + range.getMax() + ".");
            return false;
        }
        int nearest = IntStream.range(0, numbers.length)
                .filter(index -> numbers[index] >= number)
                .reduce((one, other) -> numbers[other] < numbers[one] ? other : one)
                .orElseThrow();
        playback.pauseOn(playback.timelines().on(Side.A, nearest));
        return true;
    }
}
