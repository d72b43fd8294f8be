package lerpscope.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * Where a report's subject is to be seen.
 *
 * @param finding null where no cause is named for the actor
 * @param seconds on the playhead's time axis
 */
record ReportFocus(
        Side side,
        String actor,
        @Nullable Finding finding,
        double seconds,
        FaultCharts.@Nullable Seen seen,
        boolean showsCloseUp) {
    private record Candidate(Side side, Finding finding) {}

    static ReportFocus of(ReportDraft draft, ReportSubject subject) {
        List<String> present = draft.actors();
        String wanted = present.contains(subject.actor()) ? subject.actor() : "";
        Optional<Candidate> first = draft.sides().stream()
                .flatMap(side -> draft.findings(side).stream().map(finding -> new Candidate(side, finding)))
                .filter(each -> subject.cause() == null || each.finding.cause() == subject.cause())
                .filter(each -> wanted.isEmpty()
                        || draft.actorsOf(each.side, each.finding).contains(wanted))
                .findFirst();
        if (first.isPresent()) {
            Side side = first.get().side;
            ReportFocus worst = on(draft, side, draft.judged(side), first.get().finding, wanted, draft.asked());
            return draft.isComparison() ? worst.whileBothRun(draft, wanted).orElse(worst) : worst;
        }
        Cause cause = subject.cause();
        if (cause != null) {
            throw new UserError(cause.id() + " is not among the causes named here"
                    + (draft.causes().isEmpty()
                            ? ", for there are none."
                            : ", which are " + Words.ids(draft.causes(), "and") + "."));
        }
        String actor = wanted.isEmpty() ? present.get(0) : wanted;
        Side side = draft.sides().stream()
                .filter(each -> draft.whole(each).measured().track(actor, 0).isPresent())
                .findFirst()
                .orElseThrow();
        return new ReportFocus(
                side, actor, null, whilePresent(draft, side, actor, draft.view().playheadSeconds()), null, true);
    }

    private static ReportFocus on(
            ReportDraft draft, Side side, Assessment judged, Finding finding, String wanted, Selection range) {
        String actor = !wanted.isEmpty()
                ? wanted
                : Stream.concat(Stream.of(judged.actorShowing(finding)), finding.actors().stream())
                        .filter(Set.copyOf(draft.actors())::contains)
                        .findFirst()
                        .orElse(draft.actors().get(0));
        return new ReportFocus(
                side,
                actor,
                finding,
                worstSeconds(draft, side, judged, finding, actor, range),
                judged.seen(finding),
                judged.showsCloseUp(finding));
    }

    /** Where the other recording has ended by the worst moment, an earlier one that shows the cause makes a better picture. */
    private Optional<ReportFocus> whileBothRun(ReportDraft draft, String wanted) {
        TimeSpan own = draft.run(side);
        TimeSpan other = draft.run(side.other());
        Selection asked = draft.asked();
        Selection both = new Selection(
                Math.max(asked.fromSeconds(), Math.max(own.from(), other.from())),
                Math.min(asked.toSeconds(), Math.min(own.to(), other.to())),
                asked.actors());
        if (other.clamp(seconds) == seconds || both.fromSeconds() >= both.toSeconds()) {
            return Optional.empty();
        }
        Assessment shared = draft.assess(side, both);
        return shared.diagnosis().findings().stream()
                .filter(there -> there.cause() == cause()
                        && (wanted.isEmpty() || there.actors().contains(wanted)))
                .findFirst()
                .map(there -> on(draft, side, shared, there, wanted, both));
    }

    /** A finding knows only its worst actor's worst moment, so that of another is found by judging it alone. */
    private static double worstSeconds(
            ReportDraft draft, Side side, Assessment judged, Finding finding, String actor, Selection range) {
        double ofFinding = judged.worstSecondsIn(finding, range);
        if (actor.equals(judged.actorShowing(finding))) {
            return ofFinding;
        }
        Assessment alone = draft.assess(side, new Selection(range.fromSeconds(), range.toSeconds(), List.of(actor)));
        return alone.diagnosis().findings().stream()
                .filter(own -> own.cause() == finding.cause())
                .findFirst()
                .map(own -> alone.worstSecondsIn(own, range))
                .orElseGet(() -> whilePresent(draft, side, actor, ofFinding));
    }

    /** The nearest moment in the asked range at which the actor is there. */
    private static double whilePresent(ReportDraft draft, Side side, String actor, double seconds) {
        Assessment whole = draft.whole(side);
        double inRange = new TimeSpan(draft.asked().fromSeconds(), draft.asked().toSeconds()).clamp(seconds);
        return whole.measured().tracks().stream()
                .filter(track -> track.name().equals(actor))
                .map(track -> new TimeSpan(
                                whole.seconds(track.actor().firstFrame()),
                                whole.seconds(track.actor().endFrame() - 1))
                        .clamp(inRange))
                .min(Comparator.comparingDouble(near -> Math.abs(near - inRange)))
                .orElse(inRange);
    }

    @Nullable
    Cause cause() {
        return finding == null ? null : finding.cause();
    }

    boolean throughCamera() {
        return seen != null && seen != FaultCharts.Seen.ON_THE_ACTOR;
    }

    ReportFocus within(TimeSpan range) {
        return new ReportFocus(side, actor, finding, range.clamp(seconds), seen, showsCloseUp);
    }

    /** Such as "slime: No interpolation". */
    String caption() {
        return actor + ": "
                + (finding == null ? "no cause is named" : finding.cause().title());
    }
}
