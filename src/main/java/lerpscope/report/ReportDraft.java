package lerpscope.report;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.DrawnSide;
import lerpscope.document.RecordingPair;
import lerpscope.document.Source;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Engine;
import lerpscope.recording.Recording;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;

/** What is open, judged as a whole: all that a report needs but its subject. It is of side A, or of both of two recordings. */
public final class ReportDraft {
    private final Source source;
    private final Map<Side, DrawnSide> drawn;
    private final Selection asked;
    private final InitialView view;
    private final Engine engine;
    private final Map<Side, Assessment> wholes = new EnumMap<>(Side.class);
    private final Map<Side, Assessment> judged = new EnumMap<>(Side.class);
    private final List<String> actors;

    /** @param engine in whose terms the fixes are given */
    public ReportDraft(ComparisonSnapshot shown, Selection asked, InitialView view, Engine engine) {
        source = withoutFileNames(shown);
        drawn = shown.drawn();
        this.asked = asked;
        this.view = view;
        this.engine = engine;
        for (Side side : source.sidesShareARun() ? List.of(Side.A) : List.of(Side.values())) {
            wholes.put(side, Assessment.of(source, side, shown.drawn(side), Selection.ALL));
        }
        Set<String> present = new HashSet<>();
        for (Side side : sides()) {
            askedPart(side).tracks().forEach(track -> present.add(track.name()));
            judged.put(side, isComparison() && !asked.equals(Selection.ALL) ? assess(side, asked) : whole(side));
        }
        actors = ranked(present);
        if (actors.isEmpty()) {
            throw new UserError("No actor is drawn in this range. Select another.");
        }
    }

    private ReportDraft(ReportDraft other, Engine engine) {
        source = other.source;
        drawn = other.drawn;
        asked = other.asked;
        view = other.view;
        this.engine = engine;
        wholes.putAll(other.wholes);
        judged.putAll(other.judged);
        actors = other.actors;
    }

    public ReportDraft withEngine(Engine other) {
        return new ReportDraft(this, other);
    }

    private static Source withoutFileNames(ComparisonSnapshot shown) {
        if (!(shown.source() instanceof RecordingPair pair)) {
            return shown.source();
        }
        return shown.sides().contains(Side.B)
                ? new RecordingPair(
                        pair.a().named(Report.BEFORE),
                        pair.b().named(Report.AFTER),
                        pair.startsApartNanos(),
                        pair.shiftSeconds())
                : pair.a();
    }

    /** Refuses a range or an actor that the recording does not have. */
    private Recording askedPart(Side side) {
        try {
            return source.inOwnTime(side, on(side, asked)).of(whole(side).measured());
        } catch (UserError error) {
            throw isComparison() ? error.at(side == Side.A ? "Before" : "After") : error;
        }
    }

    private List<String> ranked(Set<String> present) {
        return Stream.concat(
                        sides().stream().flatMap(side -> findings(side).stream().map(judged(side)::actorShowing)),
                        wholes.values().stream()
                                .flatMap(whole -> whole.diagnosis().measures().actors().stream()
                                        .sorted(ActorMeasures.WORST_FIRST)
                                        .map(ActorMeasures::name)))
                .filter(present::contains)
                .distinct()
                .toList();
    }

    /** Refuses a cause that is not named. An actor that is not in the range gives way to the worst. */
    public Report about(ReportSubject subject) {
        return new Report(this, ReportFocus.of(this, subject));
    }

    /** Those in the range, the worst first. */
    public List<String> actors() {
        return actors;
    }

    /** Those named in the range, on any side that is reported. */
    public List<Cause> causes() {
        return sides().stream()
                .flatMap(side -> findings(side).stream())
                .map(Finding::cause)
                .distinct()
                .toList();
    }

    public boolean names(Cause cause, String actor) {
        return sides().stream()
                .anyMatch(side -> findings(side).stream()
                        .anyMatch(finding -> finding.cause() == cause
                                && actorsOf(side, finding).contains(actor)));
    }

    /** The one that shows it worst comes first. */
    List<String> actorsOf(Side side, Finding finding) {
        return Stream.concat(Stream.of(judged(side).actorShowing(finding)), finding.actors().stream())
                .toList();
    }

    List<Finding> findings(Side side) {
        return judged(side).findingsIn(asked);
    }

    /** Those whose data the report holds. */
    Set<Side> sides() {
        return wholes.keySet();
    }

    boolean isComparison() {
        return wholes.size() > 1;
    }

    Assessment whole(Side side) {
        return requireNonNull(wholes.get(side));
    }

    /**
     * Where the findings come from. That is the whole recording, since a range can hold too little to name a cause;
     * but two recordings are compared on just what was asked for, as in the window.
     */
    Assessment judged(Side side) {
        return requireNonNull(judged.get(side));
    }

    /** On the playhead's time axis. */
    TimeSpan run(Side side) {
        return TimeSpan.of(whole(side).measured().timeline()).shifted(source.offsetNanos(side) / 1e9);
    }

    /** Only of two recordings. */
    FindingComparison comparison() {
        return FindingComparison.of(judged(Side.A).diagnosis(), judged(Side.B).diagnosis());
    }

    Assessment assess(Side side, Selection selection) {
        return Assessment.of(source, side, requireNonNull(drawn.get(side)), on(side, selection));
    }

    /** Of two recordings, either may lack an actor that the other has. */
    private Selection on(Side side, Selection selection) {
        if (!isComparison()) {
            return selection;
        }
        List<String> kept = selection.actors().stream()
                .filter(name -> has(side, name) || !has(side.other(), name))
                .toList();
        return kept.isEmpty() ? selection : new Selection(selection.fromSeconds(), selection.toSeconds(), kept);
    }

    private boolean has(Side side, String actor) {
        return whole(side).measured().track(actor, 0).isPresent();
    }

    Source source() {
        return source;
    }

    /** Of each side that is pictured. */
    Map<Side, DrawnSide> drawn() {
        return drawn;
    }

    Selection asked() {
        return asked;
    }

    InitialView view() {
        return view;
    }

    public Engine engine() {
        return engine;
    }
}
