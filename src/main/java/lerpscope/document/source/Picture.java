package lerpscope.document.source;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lerpscope.document.setup.Studio;
import lerpscope.guard.Workers;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.Lane;
import lerpscope.paint.chart.TimelinePainter;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;

/**
 * A subject, drawn: the recording of each side that is shown, and the charts of one actor.
 *
 * @param eventSeconds when any actor is hit, teleports or loads a floor
 */
public record Picture(Subject subject, Map<Side, Recording> recordings, ActorCharts charts, double[] eventSeconds) {
    /**
     * What to draw.
     *
     * @param actor the one to chart; the first is taken where there is none of this name
     * @param nearSeconds tells apart actors that share a name
     * @param leastStrideTop how high the stride axis must reach
     */
    public record Request(Subject subject, boolean compare, String actor, double nearSeconds, double leastStrideTop) {}

    public static Picture draw(Request request, Studio studio) {
        Subject subject = request.subject;
        Map<Side, Recording> recordings = new EnumMap<>(Side.class);
        for (Side side : request.compare && subject.has(Side.B) ? List.of(Side.A, Side.B) : List.of(Side.A)) {
            recordings.put(side, subject.recording(side, studio));
        }
        return of(subject, recordings, request.actor, request.nearSeconds, request.leastStrideTop);
    }

    /** Charts an actor of recordings that are drawn already. */
    public static Picture of(
            Subject subject,
            Map<Side, Recording> recordings,
            String wanted,
            double nearSeconds,
            double leastStrideTop) {
        Recording first = requireNonNull(recordings.get(Side.A));
        int frame = first.timeline().frameAt(nearSeconds);
        String actor = first.track(wanted, frame).orElse(first.tracks().get(0)).name();
        List<Lane> lanes = Workers.map(
                        List.copyOf(recordings.entrySet()),
                        shown -> shown.getValue()
                                .track(actor, frame)
                                .map(track -> Lane.of(
                                        shown.getKey(),
                                        shown.getValue(),
                                        track,
                                        subject.meter(shown.getKey(), shown.getValue()))))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        return new Picture(
                subject,
                recordings,
                new ActorCharts(lanes, leastStrideTop),
                TimelinePainter.eventSeconds(first.history()));
    }

    public Set<Side> sides() {
        return recordings.keySet();
    }

    /** The side must be one of those shown. */
    public Recording recording(Side side) {
        return requireNonNull(recordings.get(side));
    }

    /** The target where one is set, and otherwise the frames' mean rate. */
    public double fps() {
        return subject.takes(Side.A, Setting.FPS)
                ? subject.settings(Side.A).get(Setting.FPS)
                : timeline().fps();
    }

    /** A and B share their frame times. */
    public FrameTimeline timeline() {
        return recording(Side.A).timeline();
    }
}
