package lerpscope.measure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Cuts frames into spans within which ticks keep to one rate and one phase. */
final class Spans {
    /**
     * @param steadyUntil where the pause or freeze that ends it begins
     * @param broken whether it ends because ticks fell out of step, and not at a marked freeze or the last frame
     */
    record Span(int start, int steadyUntil, int end, boolean broken) {}

    static final double SLACK = 1e-3;

    /** A wait this long, in ticks, is a pause unless the next second makes it up. */
    private static final double PAUSE_WAIT = 1.5;

    /** Where ticks have kept strictly to time, a shorter wait that is not made up is a pause too, from this excess on. */
    private static final double SLIP = 0.1;

    /** Ticks that fall out of step again this soon, time after time, run at another rate. */
    private static final int SHORT_TICKS = 12;

    /** A change of rate takes up to this many ticks to show as a break. */
    private static final int MARGIN_TICKS = 6;

    final List<Span> all = new ArrayList<>();

    /** From the last tick before an unmarked pause up to the first after it. */
    final BitSet paused = new BitSet();

    /** Slow motion or fast-forward. */
    final BitSet offRate = new BitSet();

    private final TickFeed feed;
    private final double rate;
    private final double frameTicks;
    private int untidyWaits;

    Spans(TickFeed feed, double rate) {
        this.feed = feed;
        this.rate = rate;
        frameTicks = rate / feed.timeline().fps();
        for (int start = 0; start < feed.size(); start = all.get(all.size() - 1).end()) {
            all.add(spanFrom(start));
        }
        for (int index = 2; index < all.size(); index++) {
            if (all.get(index - 2).broken() && isShort(all.get(index - 1)) && isShort(all.get(index))) {
                markOffRate(all.get(index - 1).start(), all.get(index).end());
            }
        }
    }

    private Span spanFrom(int start) {
        int nextFrozen = feed.frozen().nextSetBit(start);
        int frozenFrom = nextFrozen < 0 ? feed.size() : nextFrozen;
        double least = Double.POSITIVE_INFINITY;
        int lastOnTime = start;
        untidyWaits = 0;
        for (int frame = start; frame < frozenFrom; frame++) {
            double waited = feed.waited(frame, rate);
            if (waited < feed.waited(start, rate) - PAUSE_WAIT) {
                return new Span(start, frame, frame, true);
            }
            least = Math.min(least, waited);
            if (waited - least <= 1 + SLACK) {
                lastOnTime = frame;
                continue;
            }
            int resumed = feed.arrives(frame) ? frame : nextArrival(frame, frozenFrom);
            if (isPause(Math.max(waited, feed.waited(resumed - 1, rate)) - least, resumed, least)) {
                paused.set(arrivalOf(lastOnTime, start), resumed);
                return new Span(start, lastOnTime + 1, resumed, resumed < frozenFrom);
            }
            untidyWaits += waited - least > 1 + SLIP / 2 ? 1 : 0;
            frame = Math.max(frame, resumed - 1);
        }
        return new Span(start, frozenFrom, feed.frozen().nextClearBit(frozenFrom), false);
    }

    private boolean isPause(double longestWait, int resumed, double least) {
        if (longestWait >= PAUSE_WAIT) {
            // Where frames are as long as ticks, they may never again fall early in one.
            return !isMadeUp(resumed, least + Math.min(1, Math.max(0.5, frameTicks)) + SLACK);
        }
        // A rate that is a little off makes ticks slip by one frame at a time, and that is no pause.
        double excess = longestWait - 1;
        return untidyWaits == 0
                && excess > Math.max(SLIP, 1.2 * frameTicks)
                && !isMadeUp(resumed, least + excess - SLACK);
    }

    private int nextArrival(int from, int limit) {
        int frame = from;
        while (frame < limit && !feed.arrives(frame)) {
            frame++;
        }
        return frame;
    }

    private int arrivalOf(int frame, int limit) {
        int first = frame;
        while (first > limit && !feed.arrives(first)) {
            first--;
        }
        return first;
    }

    private boolean isMadeUp(int resumed, double shortEnough) {
        for (int frame = resumed; frame < feed.size() && feed.seconds(frame) <= feed.seconds(resumed) + 1; frame++) {
            if (feed.waited(frame, rate) <= shortEnough) {
                return true;
            }
        }
        return false;
    }

    private boolean isShort(Span span) {
        return span.broken() && feed.ticks()[span.end() - 1] - feed.ticks()[span.start()] < SHORT_TICKS;
    }

    private void markOffRate(int start, int end) {
        int[] ticks = feed.ticks();
        int from = start;
        while (from > 0 && !offRate.get(from - 1) && ticks[start] - ticks[from] <= MARGIN_TICKS) {
            from--;
        }
        int until = end;
        while (until < ticks.length && ticks[until] - ticks[end] <= MARGIN_TICKS) {
            until++;
        }
        offRate.set(from, until);
    }
}
