package lerpscope.document;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.analysis.Selection;
import lerpscope.guard.Workers;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.Playhead;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.chart.TimelinePainter;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;

/**
 * A source, drawn: each side that is shown, and the charts of one actor.
 *
 * @param eventSeconds when any actor is hit, teleports or loads a floor
 */
public record ComparisonSnapshot(Source source, Map<Side, DrawnSide> drawn, ActorCharts charts, double[] eventSeconds) {
    /**
     * What to draw.
     *
     * @param actor the one to chart, on each side that has it; A's first is taken where none has
     * @param nearSeconds tells apart actors that share a name
     */
    public record Request(Source source, boolean compare, String actor, double nearSeconds) {}

    public static ComparisonSnapshot draw(Request request, SideCache cache) {
        Source source = request.source;
        Map<Side, DrawnSide> drawn = new EnumMap<>(Side.class);
        for (Side side : request.compare && source.has(Side.B) ? List.of(Side.A, Side.B) : List.of(Side.A)) {
            drawn.put(side, cache.drawn(source, side));
        }
        return of(source, drawn, request.actor, request.nearSeconds);
    }

    /** Charts an actor of sides that are drawn already. */
    public static ComparisonSnapshot of(Source source, Map<Side, DrawnSide> drawn, String wanted, double nearSeconds) {
        Recording first = requireNonNull(drawn.get(Side.A)).recording();
        DrawnSide second = drawn.get(Side.B);
        SideTimelines timelines = second == null
                ? SideTimelines.shared(first.timeline())
                : new SideTimelines(
                        first.timeline(), second.recording().timeline().shifted(source.offsetNanos(Side.B)));
        Playhead near = timelines.at(nearSeconds);
        String actor = drawn.values().stream()
                        .anyMatch(side -> side.recording().track(wanted, 0).isPresent())
                ? wanted
                : Stream.concat(first.shownTracks(), first.tracks().stream())
                        .findFirst()
                        .orElseThrow()
                        .name();
        List<ChartedActor> chartedActors = Workers.map(
                        List.copyOf(drawn.entrySet()), shown -> charted(shown.getKey(), shown.getValue(), actor, near))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        return new ComparisonSnapshot(
                source,
                drawn,
                new ActorCharts(chartedActors, timelines),
                TimelinePainter.eventSeconds(first.history()));
    }

    private static Optional<ChartedActor> charted(Side side, DrawnSide drawn, String actor, Playhead near) {
        return drawn.recording().track(actor, near.frame(side)).map(track -> drawn.charted(side, track));
    }

    public Set<Side> sides() {
        return drawn.keySet();
    }

    /** The side must be one of those shown. */
    public DrawnSide drawn(Side side) {
        return requireNonNull(drawn.get(side));
    }

    public Recording recording(Side side) {
        return drawn(side).recording();
    }

    public List<Recording> recordings() {
        return drawn.values().stream().map(DrawnSide::recording).toList();
    }

    /** All that its measures and findings depend on. Two snapshots that only chart other actors agree on it. */
    public List<?> measuredBy() {
        return List.of(drawn, sides().stream().map(this::live).toList(), source.offsetNanos(Side.B));
    }

    /** Without a side that has no frame in the range. A file that is still growing has the findings of its whole run. */
    public Map<Side, Assessment> assess(Selection selection) {
        Map<Side, Assessment> assessments = new EnumMap<>(Side.class);
        for (Side side : sides()) {
            Selection own = source.inOwnTime(side, selection);
            FrameTimeline timeline = recording(side).timeline();
            if (own.fromSeconds() <= timeline.endSeconds() && own.toSeconds() >= timeline.startSeconds()) {
                assessments.put(
                        side,
                        live(side)
                                .filter(live -> !own.hasRange())
                                .map(live -> live.withOffset(source.offsetNanos(side)))
                                .orElseGet(() -> Assessment.of(source, side, drawn(side), selection)));
            }
        }
        return assessments;
    }

    private Optional<Assessment> live(Side side) {
        return source.game(side).map(GameRecording::live);
    }

    public boolean hasMovingCamera(Side side) {
        return source.side(side).hasTravellingCamera(recording(side))
                || recording(side).cameraRotations() != null;
    }

    /** The target where one is set, and otherwise the mean rate of the faster side. */
    public double fps() {
        return source.takes(Side.A, Setting.FPS)
                ? source.settings(Side.A).get(Setting.FPS)
                : timelines().fps();
    }

    /** The frames of both sides on the playhead's time axis. A side's recording keeps its own times. */
    public SideTimelines timelines() {
        return charts.timelines();
    }

    /** A's frames. */
    public FrameTimeline timeline() {
        return recording(Side.A).timeline();
    }
}
