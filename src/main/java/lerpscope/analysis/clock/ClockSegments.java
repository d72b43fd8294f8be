package lerpscope.analysis.clock;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;

/**
 * A run of frames, cut into spans within which ticks keep to one rate and one phase. It says only where the clock
 * breaks; the segments stage says what each break was.
 *
 * @param firstFrame the frame that indexes count from
 * @param offRate frames on which ticks keep falling out of step, and so run at another rate
 */
public record ClockSegments(int firstFrame, List<Span> spans, BitSet offRate) {
    /**
     * Frames over which the ticks keep one phase.
     *
     * @param lastTick where the last tick before its lost time arrived; its end where it loses none
     * @param steadyUntil where the lost time or the marked freeze that ends it begins
     * @param broken whether it ends because ticks fell out of step, and not at a marked freeze or the last frame
     */
    public record Span(int start, int lastTick, int steadyUntil, int end, boolean broken) {}

    /** A wait this long, in ticks, has missed a whole tick by half of one, which no uneven frame explains. */
    private static final double MISSED_TICK_WAIT = 1.5;

    /** Where ticks have kept strictly to time, a wait this many ticks too long stands out from the fit's own error. */
    private static final double SMALLEST_SLIP_TICKS = 0.1;

    /** Late ticks catch up within this many seconds. Time that is not made up by then is lost for good. */
    private static final double CATCH_UP_SECONDS = 1;

    /** Ticks that fall out of step again within this many run at another rate. */
    private static final int SHORT_SPAN_TICKS = 12;

    static ClockSegments find(TickArrivals arrivals, double rate) {
        Search search = new Search(arrivals, rate, arrivals.roundingTicks(rate));
        List<Span> spans = new ArrayList<>();
        for (int start = 0;
                start < arrivals.size();
                start = spans.get(spans.size() - 1).end()) {
            spans.add(search.spanFrom(start));
        }
        BitSet offRate = new BitSet();
        for (int index = 1; index < spans.size(); index++) {
            if (spans.get(index - 1).broken() && search.drifts(spans.get(index))) {
                search.markWithMargins(
                        offRate, spans.get(index).start(), spans.get(index).end());
            }
        }
        return new ClockSegments(arrivals.firstFrame(), List.copyOf(spans), offRate);
    }

    private record Search(TickArrivals arrivals, double rate, double slack) {
        Span spanFrom(int start) {
            int nextFrozen = arrivals.frozen().nextSetBit(start);
            int frozenFrom = nextFrozen < 0 ? arrivals.size() : nextFrozen;
            double least = Double.POSITIVE_INFINITY;
            int lastOnTime = start;
            boolean punctual = true;
            for (int frame = start; frame < frozenFrom; frame++) {
                double waited = arrivals.waited(frame, rate);
                if (waited < arrivals.waited(start, rate) - MISSED_TICK_WAIT) {
                    return new Span(start, frame, frame, frame, true);
                }
                least = Math.min(least, waited);
                if (waited - least <= 1 + slack) {
                    lastOnTime = frame;
                    continue;
                }
                int resumed = nextArrival(frame, frozenFrom);
                double longestWait = Math.max(waited, arrivals.waited(resumed - 1, rate)) - least;
                if (losesTime(longestWait, resumed, least, punctual)) {
                    return new Span(start, arrivalOf(lastOnTime, start), lastOnTime + 1, resumed, resumed < frozenFrom);
                }
                punctual &= waited - least <= 1 + slack + SMALLEST_SLIP_TICKS / 2;
                frame = Math.max(frame, resumed - 1);
            }
            int end = arrivals.frozen().nextClearBit(frozenFrom);
            return new Span(start, end, frozenFrom, end, false);
        }

        private boolean losesTime(double longestWait, int resumed, double least, boolean punctual) {
            double frameTicks = rate / arrivals.timeline().fps();
            if (longestWait >= MISSED_TICK_WAIT) {
                // Where frames are as long as ticks, they may never again fall early in one.
                return !isMadeUp(resumed, least + Statistics.clamp(frameTicks, 0.5, 1) + slack);
            }
            // A rate that is a little off makes ticks slip by one frame at a time, and that loses no time.
            double excess = longestWait - 1;
            return excess > Math.max(SMALLEST_SLIP_TICKS, 1.2 * frameTicks)
                    && !isMadeUp(resumed, least + excess - slack)
                    && (punctual || isPunctualFrom(resumed));
        }

        /** Ticks over a network come a little late all the time. After a real slip they keep strictly to time again. */
        private boolean isPunctualFrom(int resumed) {
            int until = endOfCatchUp(resumed);
            double shortest = Double.POSITIVE_INFINITY;
            double longest = Double.NEGATIVE_INFINITY;
            for (int frame = resumed; frame < until && longest - shortest <= 1 + slack; frame++) {
                double waited = arrivals.waited(frame, rate);
                shortest = Math.min(shortest, waited);
                longest = Math.max(longest, waited);
            }
            return longest - shortest <= 1 + slack;
        }

        private boolean isMadeUp(int resumed, double shortEnough) {
            return Indexes.any(resumed, endOfCatchUp(resumed), frame -> arrivals.waited(frame, rate) <= shortEnough);
        }

        private int endOfCatchUp(int resumed) {
            return resumed == arrivals.size()
                    ? resumed
                    : Math.min(
                            arrivals.size(),
                            arrivals.timeline().frameAt(arrivals.seconds(resumed) + CATCH_UP_SECONDS)
                                    + 1
                                    - arrivals.firstFrame());
        }

        /** Whether a span soon falls out of step little by little, and not in one long wait after punctual ticks. */
        boolean drifts(Span span) {
            int[] ticks = arrivals.ticks();
            if (!span.broken() || ticks[span.end() - 1] - ticks[span.start()] >= SHORT_SPAN_TICKS) {
                return false;
            }
            int lastTick = arrivalOf(span.end() - 1, span.start());
            int before = ticks[lastTick] - ticks[span.start()];
            if (before < 2) {
                return true;
            }
            double usualWait = (arrivals.seconds(lastTick) - arrivals.seconds(span.start())) / before;
            double lastWait = arrivals.seconds(span.end() - 1) - arrivals.seconds(lastTick);
            return lastWait < 1.25 * usualWait + arrivals.frameSeconds(span.end()) / 2;
        }

        /** A change of rate takes up to half a short span to show as a break. */
        void markWithMargins(BitSet offRate, int start, int end) {
            int[] ticks = arrivals.ticks();
            int from = start;
            while (from > 0 && !offRate.get(from - 1) && ticks[start] - ticks[from] <= SHORT_SPAN_TICKS / 2) {
                from--;
            }
            int until = end;
            while (until < ticks.length && ticks[until] - ticks[end] <= SHORT_SPAN_TICKS / 2) {
                until++;
            }
            offRate.set(from, until);
        }

        private int nextArrival(int from, int limit) {
            int frame = from;
            while (frame < limit && !arrivals.arrives(frame)) {
                frame++;
            }
            return frame;
        }

        private int arrivalOf(int frame, int limit) {
            int first = frame;
            while (first > limit && !arrivals.arrives(first)) {
                first--;
            }
            return first;
        }
    }
}
