package lerpscope.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import lerpscope.analysis.Selection;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;

/** The part of a run that a report holds, on the playhead's time axis, and what its pictures show of it. */
record ReportExcerpt(Selection selection, ReportFocus focus) {
    /** Long enough for a fault's rhythm to be named again, and short enough to chart frame by frame. */
    private static final double SHORTEST_SECONDS = 3;

    /** Zipped, this many rows come to about 4 MB. */
    private static final long MOST_ROWS = 120_000;

    /** A report that cannot hold all actors holds at most this many, the worst first. */
    private static final int MOST_TRIMMED_ACTORS = 12;

    /**
     * The asked range, or else the shortest around the worst moments on which {@code check} names what it names on the
     * whole recording. It holds only the worst actors where all would be too many.
     */
    static ReportExcerpt choose(ReportDraft draft, ReportFocus focus) {
        Selection asked = draft.asked();
        TimeSpan run = draft.sides().stream()
                .map(draft::run)
                .reduce((a, b) -> new TimeSpan(Math.min(a.from(), b.from()), Math.max(a.to(), b.to())))
                .orElseThrow();
        List<String> ranked = Stream.concat(Stream.of(focus.actor()), draft.actors().stream())
                .distinct()
                .toList();
        Selection selection;
        if (asked.hasRange()) {
            selection = fitted(
                            new TimeSpan(run.clamp(asked.fromSeconds()), run.clamp(asked.toSeconds())), draft, ranked)
                    .orElseThrow(ReportExcerpt::tooLong);
        } else {
            double[] moments = DoubleStream.concat(
                            DoubleStream.of(focus.seconds()),
                            draft.sides().stream()
                                    .flatMapToDouble(side -> draft.findings(side).stream()
                                            .mapToDouble(draft.judged(side)::worstSeconds)))
                    .toArray();
            selection = best(
                    ranges(focus.seconds(), moments, run)
                            .map(range -> fitted(range, draft, ranked))
                            .flatMap(Optional::stream)
                            .toList(),
                    draft);
        }
        return new ReportExcerpt(selection, focus.within(new TimeSpan(selection.fromSeconds(), selection.toSeconds())));
    }

    /** Around the worst moment and around the worst moments of all findings, ever wider, the shortest first. */
    private static Stream<TimeSpan> ranges(double worst, double[] moments, TimeSpan run) {
        double first = Arrays.stream(moments).min().orElse(worst);
        double last = Arrays.stream(moments).max().orElse(worst);
        return DoubleStream.iterate(
                        SHORTEST_SECONDS / 2,
                        margin -> margin <= SHORTEST_SECONDS + 2 * (run.to() - run.from()),
                        margin -> 2 * margin)
                .boxed()
                .flatMap(margin -> Stream.of(
                        new TimeSpan(worst - margin, worst + margin), new TimeSpan(first - margin, last + margin)))
                .map(range -> range.within(run))
                .distinct()
                .sorted(Comparator.comparingDouble(range -> range.to() - range.from()));
    }

    /** The first that gives the whole recording's verdict, causes and pixel scale; failing that, the nearest to it. */
    private static Selection best(List<Selection> candidates, ReportDraft draft) {
        Selection best = candidates.stream().findFirst().orElseThrow(ReportExcerpt::tooLong);
        long fewestMisses = Long.MAX_VALUE;
        for (int index = 0; index < candidates.size() && fewestMisses > 0; index++) {
            ReportFindings findings = ReportFindings.of(draft, candidates.get(index));
            // A guessed size counts for less than a wrong answer.
            long misses = 2 * findings.missesOfExcerpt() + (findings.guessesASize() ? 1 : 0);
            if (misses < fewestMisses) {
                best = candidates.get(index);
                fewestMisses = misses;
            }
        }
        return best;
    }

    /**
     * The range in whole milliseconds, with as many of the ranked actors as fit; empty where that leaves a side
     * with none.
     */
    private static Optional<Selection> fitted(TimeSpan range, ReportDraft draft, List<String> ranked) {
        Selection selection = new Selection(
                Math.floor(range.from() * 1000 + 1e-6) / 1000,
                Math.ceil(range.to() * 1000 - 1e-6) / 1000,
                draft.asked().actors());
        Map<String, Long> rowsOf = new HashMap<>();
        List<Set<String>> actorsOfSides = new ArrayList<>();
        for (Side side : draft.sides()) {
            if (range.to() < draft.run(side).from()
                    || range.from() > draft.run(side).to()) {
                return Optional.empty();
            }
            Map<String, Long> rows = draft.source()
                    .inOwnTime(side, selection)
                    .rowsOfEachActor(draft.whole(side).measured());
            rows.forEach((name, count) -> rowsOf.merge(name, count, Long::sum));
            actorsOfSides.add(rows.keySet());
        }
        if (rowsOf.values().stream().mapToLong(Long::longValue).sum() <= MOST_ROWS) {
            return Optional.of(selection).filter(all -> actorsOfSides.stream().noneMatch(Set::isEmpty));
        }
        List<String> kept = new ArrayList<>();
        long rows = 0;
        for (String name : ranked.stream()
                .filter(rowsOf::containsKey)
                .limit(MOST_TRIMMED_ACTORS)
                .toList()) {
            rows += rowsOf.getOrDefault(name, 0L);
            if (rows <= MOST_ROWS) {
                kept.add(name);
            }
        }
        return Optional.of(new Selection(selection.fromSeconds(), selection.toSeconds(), kept))
                .filter(trimmed ->
                        actorsOfSides.stream().allMatch(actors -> kept.stream().anyMatch(actors::contains)));
    }

    private static UserError tooLong() {
        return new UserError("The range is too long for a report, which holds at most " + Decimals.count(MOST_ROWS)
                + " frames of one actor. Select a shorter one.");
    }

    TimeSpan range() {
        return new TimeSpan(selection.fromSeconds(), selection.toSeconds());
    }

    /** So many seconds around the worst moment, inside the range. */
    TimeSpan around(double seconds) {
        return new TimeSpan(focus.seconds() - seconds / 2, focus.seconds() + seconds / 2).within(range());
    }

    /** The reporter's own panel and zoom, on this excerpt. */
    InitialView view(InitialView shown) {
        return new InitialView(
                focus.actor(),
                shown.panel(),
                focus.seconds(),
                List.of(selection.fromSeconds(), selection.toSeconds()),
                shown.unitsAcross(),
                shown.chartSeconds(),
                false,
                shown.closeUp());
    }
}
