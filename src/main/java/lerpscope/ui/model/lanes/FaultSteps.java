package lerpscope.ui.model.lanes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lerpscope.paint.lanes.FaultMark;
import lerpscope.paint.lanes.Lane;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import org.jspecify.annotations.Nullable;

/** Goes from fault to fault, in order of time, among the actors that are listed. */
public final class FaultSteps {
    /** One cause that starts on many actors within this time is one fault, shown on the first of them. */
    private static final double TOGETHER_SECONDS = 0.25;

    private record Stop(Lane lane, FaultMark fault) {
        double seconds() {
            return fault.span().from();
        }
    }

    private final AssessmentUpdater assessments;
    private final Playback playback;
    private final Messages messages;
    private final LaneList list;
    private @Nullable FaultMark last;

    public FaultSteps(AssessmentUpdater assessments, Playback playback, Messages messages, LaneList list) {
        this.assessments = assessments;
        this.playback = playback;
        this.messages = messages;
        this.list = list;
    }

    /** Pauses where the next or the previous fault starts. After the last comes the first. */
    public void step(boolean forwards) {
        List<Stop> stops = stops();
        if (stops.isEmpty()) {
            messages.tell(
                    assessments.results().getValue().isEmpty()
                            ? "The faults are still being looked for."
                            : list.search.get().isBlank()
                                    ? "There is no fault to go to."
                                    : "No actor with that name has a fault.");
            return;
        }
        int index = Math.floorMod(indexAfterStep(stops, forwards), stops.size());
        Stop stop = stops.get(index);
        last = stop.fault;
        playback.playing.set(false);
        list.show(stop.lane, stop.seconds());
        messages.tell("Fault " + Decimals.count(index + 1) + " of " + Decimals.count(stops.size()) + ". "
                + stop.fault.text());
    }

    /** Several faults can start on one frame, so the playhead alone does not say which is next. */
    private int indexAfterStep(List<Stop> stops, boolean forwards) {
        double now = playback.seconds();
        int earlier = 0;
        for (int index = 0; index < stops.size(); index++) {
            Stop stop = stops.get(index);
            if (stop.fault.equals(last) && playback.whole().clamp(stop.seconds()) == now) {
                return forwards ? index + 1 : index - 1;
            }
            earlier += stop.seconds() < now ? 1 : 0;
        }
        return forwards ? earlier : earlier - 1;
    }

    private List<Stop> stops() {
        Map<String, Double> lastStarts = new HashMap<>();
        List<Stop> stops = new ArrayList<>();
        for (Stop stop : list.found().stream()
                .flatMap(lane -> lane.actors().stream())
                .flatMap(lane -> lane.faults().stream().map(fault -> new Stop(lane, fault)))
                .sorted(Comparator.comparingDouble(Stop::seconds))
                .toList()) {
            String cause = stop.fault.side() + stop.fault.title();
            if (stop.seconds() - lastStarts.getOrDefault(cause, Double.NEGATIVE_INFINITY) > TOGETHER_SECONDS) {
                lastStarts.put(cause, stop.seconds());
                stops.add(stop);
            }
        }
        return stops;
    }
}
