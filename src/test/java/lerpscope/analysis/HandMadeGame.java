package lerpscope.analysis;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import lerpscope.diagnosis.Checked;
import lerpscope.game.CsvText;

/**
 * One actor on one axis, with round numbers: 10 ticks and 50 frames a second, and one unit a tick. Frames fall at α =
 * 0.1, 0.3, 0.5, 0.7 and 0.9 of each tick, so a correct stride is 0.2, and sample n is at n / 50 + 0.01 seconds.
 */
public final class HandMadeGame {
    /** What the game's drawing code knows on one frame. */
    public record Frame(
            int index, double seconds, int tick, double alpha, double previous, double current, double lastDrawn) {
        public double blend(double fraction) {
            return previous + (current - previous) * fraction;
        }

        public double correct() {
            return blend(alpha);
        }

        public boolean isBetween(double fromSeconds, double untilSeconds) {
            return seconds > fromSeconds && seconds < untilSeconds;
        }
    }

    private double seconds = 4;
    private double fps = 50;
    private double tickRate = 10;
    private DoubleUnaryOperator gameSeconds = time -> time;
    private DoublePredicate ticksArrive = time -> true;
    private IntPredicate dropped = index -> false;
    private IntToDoubleFunction position = tick -> tick;
    private ToDoubleFunction<Frame> drawing = Frame::correct;
    private final Map<String, Function<Frame, Object>> moreColumns = new LinkedHashMap<>();

    public HandMadeGame lasting(double length) {
        seconds = length;
        return this;
    }

    public HandMadeGame atRates(double ticksASecond, double framesASecond) {
        tickRate = ticksASecond;
        fps = framesASecond;
        return this;
    }

    /** The game's own time for each real time, as pauses and slow motion make it. */
    public HandMadeGame withGameTime(DoubleUnaryOperator gameTime) {
        gameSeconds = gameTime;
        return this;
    }

    /** Stops the game's time for a length at each of these real times. */
    public HandMadeGame pausing(double length, double... starts) {
        return withGameTime(time -> time
                - Arrays.stream(starts)
                        .map(start -> Math.max(0, Math.min(length, time - start)))
                        .sum());
    }

    public HandMadeGame withTicksHeldUp(double fromSeconds, double untilSeconds) {
        ticksArrive = time -> time < fromSeconds || time > untilSeconds;
        return this;
    }

    /** Leaves out frames, as a game does that misses the monitor's refresh. */
    public HandMadeGame dropping(IntPredicate frames) {
        dropped = frames;
        return this;
    }

    public HandMadeGame moving(IntToDoubleFunction positionOnTick) {
        position = positionOnTick;
        return this;
    }

    public HandMadeGame drawing(ToDoubleFunction<Frame> drawn) {
        drawing = drawn;
        return this;
    }

    public HandMadeGame logging(String column, Function<Frame, Object> cell) {
        moreColumns.put(column, cell);
        return this;
    }

    public CsvText csv() {
        StringBuilder csv = new StringBuilder("time,tick,sim_x,render_x");
        moreColumns.keySet().forEach(column -> csv.append(',').append(column));
        double drawn = position.applyAsDouble(0);
        int tick = 0;
        for (int index = 0; index < seconds * fps; index++) {
            if (dropped.test(index)) {
                continue;
            }
            double time = (index + 0.5) / fps;
            double now = gameSeconds.applyAsDouble(time) * tickRate;
            tick = ticksArrive.test(time) ? (int) (now + 1e-9) : tick;
            Frame frame = new Frame(
                    index,
                    time,
                    tick,
                    Math.min(1, now - tick),
                    position.applyAsDouble(Math.max(0, tick - 1)),
                    position.applyAsDouble(tick),
                    drawn);
            drawn = drawing.applyAsDouble(frame);
            csv.append(String.format(Locale.ROOT, "\n%.6f,%d,%.6f,%.6f", time, tick, frame.current, drawn));
            moreColumns.values().forEach(cell -> csv.append(',').append(cell.apply(frame)));
        }
        return new CsvText(csv.append('\n').toString());
    }

    public Checked checked() {
        return Checked.of(csv());
    }

    public TrackAnalysis analysis() {
        return checked().analysis();
    }
}
