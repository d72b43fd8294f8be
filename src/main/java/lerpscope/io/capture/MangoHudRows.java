package lerpscope.io.capture;

import java.util.ArrayList;
import java.util.List;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.ParsedNumber;
import lerpscope.io.table.Table;
import lerpscope.settings.Decimals;

/** Reads a MangoHud log. */
final class MangoHudRows {
    static final List<String> COLUMNS = List.of("fps", "frametime");

    /** Frame rate times frame time is a thousand in milliseconds, and a million in microseconds (up to 0.6.8). */
    private static final double BETWEEN_UNITS = Math.sqrt(1e3 * 1e6);

    /** Frames fill the time that elapsed; samples taken at an interval do not. */
    private static final double LEAST_FILLED_FRACTION = 0.8;

    private static final double MOST_FILLED_FRACTION = 1.25;

    private record Sample(long line, double fps, double frameTime, double elapsedNanos) {}

    private MangoHudRows() {}

    static SwapChainFrames read(Table table, List<String> names) {
        List<Sample> samples = samples(table, names);
        long inMicros = samples.stream()
                .filter(sample -> sample.fps() * sample.frameTime() > BETWEEN_UNITS)
                .count();
        double unitsAMilli = inMicros > samples.size() / 2 ? 1000 : 1;
        SwapChainFrames stream = new SwapChainFrames("", "");
        for (Sample sample : samples) {
            try {
                stream.add(sample.frameTime() / unitsAMilli);
            } catch (UserError error) {
                throw error.atLine(sample.line());
            }
        }
        if (samples.size() > 1) {
            double elapsed = samples.get(samples.size() - 1).elapsedNanos()
                    - samples.get(0).elapsedNanos();
            double filled = stream.frameNanos.stream()
                    .skip(1)
                    .mapToDouble(Long::doubleValue)
                    .sum();
            if (filled < LEAST_FILLED_FRACTION * elapsed || filled > MOST_FILLED_FRACTION * elapsed) {
                throw new UserError("its rows are samples, not frames: they add up to " + Decimals.upTo(filled / 1e9, 2)
                        + " s, and " + Decimals.upTo(elapsed / 1e9, 2)
                        + " s elapsed. Capture again with log_interval=0.");
            }
        }
        return stream;
    }

    private static List<Sample> samples(Table table, List<String> names) {
        int fps = names.indexOf("fps");
        int frameTime = names.indexOf("frametime");
        int elapsed = names.indexOf("elapsed");
        int lastCell = Math.max(elapsed, Math.max(fps, frameTime));
        NumberReader numbers = table.numbers();
        ParsedNumber parsed = new ParsedNumber();
        List<Sample> samples = new ArrayList<>();
        table.forEachRow(lastCell + 1, lastCell == names.size() - 1, row -> {
            Limits.check(samples.size() + 1L, Limits.CAPTURE_FRAMES, "frames in a capture");
            samples.add(new Sample(
                    row.line(),
                    numbers.read(row, fps, parsed).value(),
                    numbers.read(row, frameTime, parsed).value(),
                    elapsed < 0
                            ? Double.NaN
                            : numbers.read(row, elapsed, parsed).value()));
        });
        return samples;
    }
}
