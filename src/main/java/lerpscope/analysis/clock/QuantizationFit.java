package lerpscope.analysis.clock;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Finds the grids that a file's numbers lie on. They can be coarser than its digits say: zeros get padded on, units get
 * converted after rounding, and games snap to pixels or keep 32-bit floats.
 */
public final class QuantizationFit {
    /** What arithmetic in doubles may cost, as a fraction of a coordinate. */
    private static final double DOUBLE_FRACTION = 1e-12;

    /** Enough values to tell floats from doubles, since a double prints as a float only by chance. */
    private static final int FLOAT_PROBES = 64;

    /** Exact values split a step into as many units as a tick has frames, which is seldom this many. */
    private static final double FINE_GRID_UNITS_A_STEP = 20;

    /** Rounding wobbles at least once in this many moves, unless the speed is very near a whole number of units. */
    private static final int MOVES_A_WOBBLE = 20;

    /** The coarsest clock that games log from counts whole milliseconds. */
    private static final long MILLISECOND_NANOS = 1_000_000;

    private QuantizationFit() {}

    public static double timeUnitSeconds(FrameTimeline timeline, Precision precision) {
        long divisor = 0;
        boolean evenFrames = true;
        for (int frame = 1; frame < timeline.size(); frame++) {
            divisor = gcd(divisor, timeline.lengthNanos(frame));
            evenFrames &= timeline.lengthNanos(frame) == timeline.lengthNanos(1);
        }
        if (evenFrames) {
            return 0;
        }
        double printed = precision.timeUnitSeconds();
        // Frames of 20 ms with a dropped one of 40 ms have a large divisor too, and are exact.
        double padded = divisor <= MILLISECOND_NANOS ? divisor / 1e9 : 0;
        return Math.max(Math.max(printed, padded), floatUnit(timeline.size(), timeline::seconds, printed));
    }

    public static Quantization of(Track track, Precision precision, double timeUnitSeconds) {
        Points drawn = track.drawn();
        IntToDoubleFunction size = sample -> largestMovingCoordinate(track, sample);
        double printed = precision.positionUnit();
        double grid = Math.max(printed, gridOf(drawn, printed));
        double floatUnit = floatUnit(drawn.size(), size, printed);
        if (floatUnit >= grid || (grid == printed && grid != 1)) {
            boolean floats = floatUnit > printed && floatUnit == Math.scalb(1.0, Math.getExponent(floatUnit));
            return new Quantization(
                    Math.max(printed, floatUnit),
                    timeUnitSeconds,
                    floats ? Quantization.Grid.FLOATS : Quantization.Grid.DIGITS);
        }
        // Exact strides that never change lie on a grid of their own length, and snapping makes strides change.
        boolean stridesChange = IntStream.range(2, drawn.size())
                        .filter(sample -> Math.round(track.movement(sample)
                                                .minus(track.movement(sample - 1))
                                                .largestCoordinate()
                                        / grid)
                                == 1)
                        .count()
                >= Tolerances.FEWEST_FOR_A_PATTERN;
        // A steady speed under a coarse clock makes a grid too, but a pixel is a whole number of units or a whole part
        // of one.
        boolean mayBePixels = grid == Math.rint(grid) || Math.abs(1 / grid - Math.rint(1 / grid)) < 1e-6;
        if ((grid == 1 || stridesChange)
                && mayBePixels
                && ((precision.isExact() && (grid == 1 || isRounding(track, grid)))
                        || leavesGrid(track.actor().log().positions(), grid))) {
            return new Quantization(grid, timeUnitSeconds, Quantization.Grid.SNAPPED);
        }
        if (grid == 1) {
            return new Quantization(grid, timeUnitSeconds, Quantization.Grid.WHOLE_NUMBERS);
        }
        double unit = !precision.isExact() && isRounding(track, grid)
                ? Math.max(grid, floatUnit(drawn.size(), size, grid))
                : Math.max(printed, floatUnit);
        return new Quantization(unit, timeUnitSeconds, Quantization.Grid.DIGITS);
    }

    /** A coordinate that stands still is often a round number, which is a float whatever the game keeps it in. */
    private static double largestMovingCoordinate(Track track, int sample) {
        return IntStream.range(0, 3)
                .filter(axis -> track.movement(sample).along(axis) != 0)
                .mapToDouble(axis -> Math.abs(track.drawn().get(sample).along(axis)))
                .max()
                .orElse(0);
    }

    /** Whether any step is no whole number of units, by more than the digits of a double could explain. */
    private static boolean leavesGrid(Points positions, double grid) {
        return IntStream.range(1, positions.size()).anyMatch(index -> {
            Vec units = positions.get(index).minus(positions.get(index - 1)).times(1 / grid);
            return units.distanceTo(new Vec(Math.rint(units.x()), Math.rint(units.y()), Math.rint(units.z()))) > 0.01;
        });
    }

    /** A steady speed of 0.1 a tick puts exact values on a grid as well. */
    private static boolean isRounding(Track track, double grid) {
        TickLog log = track.actor().log();
        if (!track.actor().hasTicks()) {
            return wobbles(track.samples(), track::movement, grid);
        }
        IntFunction<Vec> velocity = entry -> log.positions()
                .get(entry)
                .minus(log.positions().get(entry - 1))
                .times(1.0 / (log.ticks()[entry] - log.ticks()[entry - 1]));
        double step = Statistics.median(
                1,
                log.size(),
                entry -> log.positions().stepTo(entry) > 0
                        ? velocity.apply(entry).length()
                        : Double.NaN);
        // A faulty blend of exact values makes the drawn strides wobble too, but seldom on a fine grid or on one of
        // whole decimals.
        boolean wholeDecimals = Math.abs(Math.IEEEremainder(Math.log10(grid), 1)) < 1e-9;
        return wobbles(log.size(), velocity, grid)
                || ((wholeDecimals || step >= FINE_GRID_UNITS_A_STEP * grid)
                        && wobbles(track.samples(), track::movement, grid));
    }

    /** Rounding makes a step one unit longer or shorter than both its neighbours, again and again. */
    private static boolean wobbles(int count, IntFunction<Vec> stepTo, double grid) {
        int moves = 0;
        int wobbles = 0;
        for (int index = 2; index + 1 < count; index++) {
            Vec before = stepTo.apply(index - 1);
            Vec step = stepTo.apply(index);
            Vec after = stepTo.apply(index + 1);
            moves += step.length() > 0 ? 1 : 0;
            for (int axis = 0; axis < 3 && before.length() > 0 && step.length() > 0; axis++) {
                double change = Math.abs(step.along(axis) - before.along(axis)) / grid;
                wobbles += change > 0.1 && change < 1.5 && Math.abs(after.along(axis) - before.along(axis)) < grid / 10
                        ? 1
                        : 0;
            }
        }
        return wobbles >= Tolerances.FEWEST_SAMPLES && MOVES_A_WOBBLE * wobbles > moves;
    }

    /** The largest spacing that divides every move; 0 where there are too few moves to tell. */
    private static double gridOf(Points positions, double printed) {
        long divisor = 0;
        int moves = 0;
        for (int index = 1;
                index < positions.size() && (divisor != 1 || moves < Tolerances.FEWEST_FOR_A_PATTERN);
                index++) {
            Vec step = positions.get(index).minus(positions.get(index - 1));
            for (int axis = 0; axis < 3; axis++) {
                divisor = gcd(divisor, Math.round(Math.abs(step.along(axis)) / printed));
            }
            moves += step.length() > 0 ? 1 : 0;
        }
        return moves < Tolerances.FEWEST_FOR_A_PATTERN ? 0 : divisor / Math.rint(1 / printed);
    }

    /** The spacing of 32-bit floats at the largest value, if the values are such floats, and else that of doubles. */
    private static double floatUnit(int count, IntToDoubleFunction valueAt, double printed) {
        double doubleUnit = 0;
        double floatUnit = 0;
        int floats = 0;
        int others = 0;
        for (int fromLast : Indexes.spread(count, FLOAT_PROBES)) {
            double value = Math.abs(valueAt.applyAsDouble(count - 1 - fromLast));
            float single = (float) value;
            doubleUnit = Math.max(doubleUnit, DOUBLE_FRACTION * value);
            if (Math.ulp(single) > printed && Float.isFinite(single)) {
                floatUnit = Math.max(floatUnit, Math.ulp(single));
                boolean printsAFloat =
                        Math.abs(value - single) <= printed || Double.parseDouble(Float.toString(single)) == value;
                floats += printsAFloat ? 1 : 0;
                others += printsAFloat ? 0 : 1;
            }
        }
        return floats > 3 * others ? Math.max(doubleUnit, floatUnit) : doubleUnit;
    }

    private static long gcd(long one, long other) {
        return other == 0 ? one : gcd(other, one % other);
    }
}
