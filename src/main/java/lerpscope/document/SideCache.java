package lerpscope.document;

import java.util.Collection;
import java.util.List;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.LruCache;

/**
 * Keeps each side as it was last drawn, so that a change to A does not draw B again. Where memory allows it keeps a few
 * more, so that a switch that is flipped to and fro shows at once. Only one thread at a time may use it.
 */
public final class SideCache {
    /** The four variants of two switches, and one for the other side. */
    private static final int MOST_SIDES = 5;

    private static final double SPARE_MEMORY_FRACTION = 0.125;

    private final HistoryCache histories = new HistoryCache();
    private final LruCache<List<?>, DrawnSide> sides = new LruCache<>();

    public DrawnSide drawn(Source source, Side side) {
        SideSource own = source.side(side);
        TickHistory history = own.history(histories);
        return sides.get(
                List.of(history, own.drawnAndMeasuredBy()),
                kept -> kept.size() < Side.values().length || fitInSpareMemory(kept, history.rows()),
                () -> new DrawnSide(own.draw(history), own::analyzer));
    }

    private static boolean fitInSpareMemory(Collection<DrawnSide> kept, long newRows) {
        long rows = newRows
                + kept.stream()
                        .mapToLong(side -> side.recording().history().rows())
                        .sum();
        return kept.size() < MOST_SIDES
                && rows * HistoryCache.BYTES_PER_ROW
                        < SPARE_MEMORY_FRACTION * Runtime.getRuntime().maxMemory();
    }
}
