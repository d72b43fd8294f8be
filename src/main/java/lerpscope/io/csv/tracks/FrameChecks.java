package lerpscope.io.csv.tracks;

import java.util.Collection;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.rows.ActorRows;
import lerpscope.io.table.Table;

/** Refuses frames that read well row by row and still cannot be what the game drew. */
final class FrameChecks {
    private static final int FEWEST_TO_JUDGE = 4;

    /** No game runs at one frame a second, so frames this long mean that milliseconds were read as seconds. */
    private static final long SLOWEST_FRAME_NANOS = 1_000_000_000;

    /**
     * Where several actors are logged with no name column, at least half of the rows repeat the time of the row before.
     */
    private static final double MOST_WITHOUT_LENGTH = 0.45;

    private FrameChecks() {}

    static void check(FrameSequence frames, Collection<ActorRows> actors, ColumnMapping mapping) {
        boolean numbered = mapping.has(Column.FRAME);
        int[] empty = IntStream.range(1, frames.size())
                .filter(frame -> frames.lengthNanos(frame) == 0)
                .toArray();
        if (!numbered && empty.length >= FEWEST_TO_JUDGE && empty.length > MOST_WITHOUT_LENGTH * frames.size()) {
            throw frames.error(
                            empty[0],
                            "the time repeats here and on most frames. Name the column that tells actors"
                                    + " apart with --column actor=HEADER, remove duplicate rows, or log the time with more decimals.")
                    .aboutColumns();
        }
        int timed = frames.size() - 1 - empty.length;
        long slow = IntStream.range(1, frames.size())
                .filter(frame -> frames.lengthNanos(frame) >= SLOWEST_FRAME_NANOS)
                .count();
        if (timed >= FEWEST_TO_JUDGE && slow > timed / 2) {
            throw frames.error(
                            1,
                            "most frames take a second or more. If the times are not in seconds, name their unit"
                                    + " with --column time_ms=HEADER, time_us or time_ns.")
                    .aboutColumns();
        }
        for (ActorRows actor : actors) {
            for (int row : Indexes.where(1, actor.size(), each -> actor.frames[each] != actor.frames[each - 1] + 1)) {
                int before = actor.frames[row - 1];
                int frame = actor.frames[row];
                if (frame <= before) {
                    throw frames.error(
                            frame,
                            "the frame numbers and times of " + Table.quoted(actor.name)
                                    + " disagree with those of other rows.");
                }
                if (!numbered && frame > before + 1 && frames.nanos[frame - 1] == frames.nanos[before]) {
                    throw frames.error(
                            before + 1,
                            "the row repeats the time of its actor's row before, which " + Table.quoted(actor.name)
                                    + " does not. Remove duplicate rows, or add a frame column.");
                }
            }
        }
    }
}
