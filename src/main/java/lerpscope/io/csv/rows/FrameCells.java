package lerpscope.io.csv.rows;

import java.util.OptionalDouble;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.columns.PositionColumns;
import lerpscope.io.csv.columns.RotationColumns;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.ParsedNumber;
import lerpscope.io.table.Row;
import lerpscope.io.table.Table;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Reads what a row says of its frame, and finds that frame's entry in the index. */
public final class FrameCells {
    private static final long LONGEST_NANOS = Limits.RECORDING_HOURS * 3600L * 1_000_000_000L;

    /** Tells an epoch column that holds Unix times, which are over this, from one that counts level loads. */
    private static final long LAST_EPOCH = 1_000_000_000;

    public final FrameIndex frameIndex = new FrameIndex();
    public final DeltaSmoothingCheck wallClock = new DeltaSmoothingCheck();

    public final ClockRestarts restarts;
    private final PrecisionEstimator rounding = new PrecisionEstimator();
    private final NumberReader numbers;
    private final ParsedNumber parsed = new ParsedNumber();
    private final @Nullable PositionCells camera;
    private final RotationCells cameraRotation;
    private final int frameCell;
    private final int timeCell;
    private final int wallCell;
    private final int epochCell;

    /** The power of ten that turns the file's times into nanoseconds. */
    private final int nanosPower;

    private final double fps;

    FrameCells(ColumnMapping mapping, NumberReader numbers, OptionalDouble fps) {
        this.numbers = numbers;
        this.fps = fps.orElse(Double.NaN);
        Column clock = mapping.clock().orElse(Column.TIME);
        frameCell = mapping.cell(Column.FRAME);
        timeCell = mapping.cell(clock);
        wallCell = clock == Column.WALL_TIME ? -1 : mapping.cell(Column.WALL_TIME);
        epochCell = mapping.cell(Column.EPOCH);
        camera = mapping.has(PositionColumns.CAMERA)
                ? new PositionCells(PositionColumns.CAMERA, mapping, numbers)
                : null;
        restarts = new ClockRestarts(frameIndex, camera != null);
        cameraRotation = new RotationCells(RotationColumns.CAMERA, mapping, numbers);
        nanosPower = switch (clock) {
            case TIME_MS -> 6;
            case TIME_US -> 3;
            case TIME_NS -> 0;
            default -> 9;
        };
    }

    public int cameraDecimals() {
        return camera == null ? 0 : camera.rounding.decimals();
    }

    public int timeDecimals() {
        return timeCell < 0 ? 9 : Math.min(9, rounding.decimals() + 9 - nanosPower);
    }

    /** Without frame numbers, an actor's repeats of one time are numbered: they are frames of zero length. */
    int entryOf(Row row, ActorRows actor) {
        long number = frameCell < 0 ? 0 : numbers.readWhole(row, frameCell, parsed);
        long nanos = restarts.countedOn(nanos(row, number), actor, row.line());
        if (actor.size() > 0) {
            checkOrder(row, actor, nanos, number);
            number = frameCell < 0 && nanos == actor.lastNanos ? actor.lastNumber + 1 : number;
        }
        int entry = frameIndex.find(
                nanos, number, actor.size() > 0 && actor.frames[actor.size() - 1] == frameIndex.size - 1);
        if (entry == frameIndex.size) {
            addEntry(row, nanos, number);
        } else if (hasAnotherCamera(row, entry) && restarts.separateLevel(entry, row.line())) {
            return entryOf(row, actor);
        }
        actor.lastNanos = nanos;
        actor.lastNumber = number;
        return entry;
    }

    private long nanos(Row row, long number) {
        long nanos = timeCell < 0
                ? (long) (number * 1e9 / fps)
                : numbers.read(row, timeCell, parsed).scaled(nanosPower);
        if (Math.abs((double) nanos) > 9e18) {
            throw timeCell < 0
                    ? numbers.error(row, frameCell, "which is too large for this frame rate.")
                    : numbers.error(
                                    row,
                                    timeCell,
                                    "which is too large. Name its unit with --column time_ms=HEADER, time_us or time_ns.")
                            .aboutColumns();
        }
        return nanos;
    }

    private void checkOrder(Row row, ActorRows actor, long nanos, long number) {
        if (frameCell >= 0 && number == actor.lastNumber) {
            throw new UserError(
                            Table.quoted(actor.name) + " has a second row on frame " + number
                                    + ". Remove duplicate rows, or name the column that tells actors apart with --column actor=HEADER.")
                    .aboutColumns();
        }
        if (nanos < actor.lastNanos) {
            throw numbers.error(
                    row,
                    timeCell < 0 ? frameCell : timeCell,
                    "so time runs backwards for " + Table.quoted(actor.name) + ". Sort the rows by time.");
        }
    }

    /** Two levels on the very same times look like a file that is sorted by actor, until their cameras differ. */
    private boolean hasAnotherCamera(Row row, int entry) {
        return camera != null
                && entry < frameIndex.size - 1
                && camera.read(row)
                && frameIndex.camera.get(entry).distanceTo(new Vec(camera.x, camera.y, camera.z)) > 0;
    }

    private void addEntry(Row row, long nanos, long number) {
        if (frameIndex.size > 0 && Math.abs((double) nanos - frameIndex.nanos[0]) > LONGEST_NANOS) {
            throw numbers.error(
                            row,
                            timeCell < 0 ? frameCell : timeCell,
                            "over the limit of " + Limits.RECORDING_HOURS
                                    + " hours from the first row. If it is not in seconds, use --column time_ms=HEADER, time_us or time_ns.")
                    .aboutColumns();
        }
        if (timeCell >= 0) {
            rounding.add(parsed, true);
        }
        long epoch = row.isEmpty(epochCell)
                ? frameIndex.size == 0 ? 0 : frameIndex.epochs[frameIndex.size - 1]
                : numbers.readWhole(row, epochCell, parsed);
        if (Math.abs(epoch) > LAST_EPOCH) {
            throw numbers.error(row, epochCell, "which is no count of level loads. Leave it out with --column epoch=")
                    .aboutColumns();
        }
        if (!row.isEmpty(wallCell)) {
            wallClock.add(nanos / 1e9, numbers.read(row, wallCell, parsed).value());
        }
        if (camera != null) {
            boolean given = camera.read(row);
            if (given) {
                camera.noteDigits(frameIndex.camera);
            }
            frameIndex.camera.add(given ? new Vec(camera.x, camera.y, camera.z) : new Vec(Double.NaN, Double.NaN));
        }
        cameraRotation.read(row);
        frameIndex.cameraRotations.add(frameIndex.size, cameraRotation);
        frameIndex.add(nanos, number, row.line(), (int) epoch);
    }
}
