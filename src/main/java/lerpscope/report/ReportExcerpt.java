package lerpscope.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.diagnosis.Cause;
import lerpscope.diagnosis.Finding;
import lerpscope.document.setup.InitialView;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.document.source.Source;
import lerpscope.guard.UserError;
import lerpscope.measure.ActorMeasures;
import lerpscope.measure.Selection;
import lerpscope.measure.Verdict;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;

/**
 * The part of a run that a report holds.
 *
 * @param actor the one that the pictures follow
 * @param worstSeconds the moment that they are centred on
 * @param throughCamera whether the fault shows only on screen
 * @param wholeVerdict of A over the whole run, which the part may not share
 */
record ReportExcerpt(
        Selection selection, String actor, double worstSeconds, boolean throughCamera, Verdict wholeVerdict) {
    private static final double WORST_SECONDS = 3;

    /** Zipped, this many rows come to about 4 MB. */
    private static final long MOST_ROWS = 120_000;

    /** The asked range or else the worst few seconds, with only the worst actors where all would be too many. */
    static ReportExcerpt choose(ComparisonSnapshot snapshot, Selection asked) {
        Source source = snapshot.source();
        Recording whole = snapshot.recording(Side.A);
        Assessment overall = Assessment.of(source, Side.A, whole, Selection.ALL);
        Assessment assessed = asked.equals(Selection.ALL) ? overall : Assessment.of(source, Side.A, whole, asked);
        FrameTimeline timeline = assessed.measured().timeline();
        List<ActorMeasures> ranked = assessed.diagnosis().measures().actors().stream()
                .sorted(ActorMeasures.WORST_FIRST)
                .toList();
        Optional<Finding> finding = assessed.diagnosis().findings().stream().findFirst();
        String actor = finding.map(Finding::worstActor)
                .orElseGet(() -> ranked.stream()
                        .filter(each -> each.figures().fails()
                                || each.name().equals(snapshot.charts().actorName()))
                        .findFirst()
                        .orElse(ranked.get(0))
                        .name());
        int firstFrame =
                assessed.measured().track(actor, 0).orElseThrow().actor().firstFrame();
        double worst = finding.map(assessed::worstSeconds)
                .orElse(timeline.seconds(Math.max(firstFrame, ranked.get(0).firstFailingFrame())));

        boolean rangeAsked = Double.isFinite(asked.fromSeconds()) || Double.isFinite(asked.toSeconds());
        TimeSpan run = TimeSpan.of(whole.timeline());
        TimeSpan range = rangeAsked
                ? new TimeSpan(run.clamp(asked.fromSeconds()), run.clamp(asked.toSeconds()))
                : new TimeSpan(worst - WORST_SECONDS / 2, worst + WORST_SECONDS / 2).within(run);
        Selection selection = new Selection(
                Math.floor(range.from() * 1000 + 1e-6) / 1000,
                Math.ceil(range.to() * 1000 - 1e-6) / 1000,
                asked.actors());
        return new ReportExcerpt(
                trimmed(selection, whole, actor, ranked),
                actor,
                range.clamp(worst),
                finding.filter(first -> first.cause() == Cause.CAMERA_DESYNC).isPresent(),
                overall.diagnosis().verdict());
    }

    private static Selection trimmed(Selection selection, Recording whole, String actor, List<ActorMeasures> ranked) {
        Recording part = selection.of(whole);
        if (part.history().rows() <= MOST_ROWS) {
            return selection;
        }
        Map<String, Long> rowsOf = part.tracks().stream()
                .collect(Collectors.groupingBy(Track::name, Collectors.summingLong(Track::samples)));
        List<String> kept = new ArrayList<>();
        long rows = 0;
        for (String name : Stream.concat(Stream.of(actor), ranked.stream().map(ActorMeasures::name))
                .distinct()
                .filter(rowsOf::containsKey)
                .limit(12)
                .toList()) {
            rows += rowsOf.getOrDefault(name, 0L);
            if (rows <= MOST_ROWS) {
                kept.add(name);
            }
        }
        if (kept.isEmpty()) {
            throw new UserError("The range is too long for a report, which holds at most " + Decimals.count(MOST_ROWS)
                    + " frames of one actor. Select a shorter one.");
        }
        return new Selection(selection.fromSeconds(), selection.toSeconds(), kept);
    }

    TimeSpan range() {
        return new TimeSpan(selection.fromSeconds(), selection.toSeconds());
    }

    /** So many seconds around the worst moment, inside the range. */
    TimeSpan around(double seconds) {
        return new TimeSpan(worstSeconds - seconds / 2, worstSeconds + seconds / 2).within(range());
    }

    /** The reporter's own panel and zoom, on this excerpt. */
    InitialView view(InitialView shown) {
        return new InitialView(
                actor,
                shown.panel(),
                worstSeconds,
                List.of(selection.fromSeconds(), selection.toSeconds()),
                shown.unitsAcross(),
                shown.chartSeconds());
    }
}
