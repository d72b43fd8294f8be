package lerpscope.ui.model.lanes;

import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;

/** Sets either end of the selected range at the playhead, as the in and out points of a video editor do. */
public final class RangeMarks {
    private RangeMarks() {}

    public static void startHere(Playback playback, Messages messages) {
        double now = playback.seconds();
        double end = playback.selection
                .get()
                .map(TimeSpan::to)
                .filter(to -> to > now)
                .orElse(playback.whole().to());
        select(playback, messages, new TimeSpan(now, end), " O ends it at the playhead.");
    }

    public static void endHere(Playback playback, Messages messages) {
        double now = playback.seconds();
        double start = playback.selection
                .get()
                .map(TimeSpan::from)
                .filter(from -> from < now)
                .orElse(playback.whole().from());
        select(playback, messages, new TimeSpan(start, now), " Export and report offer it, and Esc clears it.");
    }

    /** A range too short to measure leaves the one before as it was. */
    private static void select(Playback playback, Messages messages, TimeSpan range, String hint) {
        SideTimelines timelines = playback.timelines();
        if (timelines.at(range.to()).seconds() <= timelines.at(range.from()).seconds()) {
            messages.tell("A range needs two frames or more. Move the playhead first.");
            return;
        }
        playback.select(range);
        messages.tell("The range is " + Decimals.fixed(range.from(), 2) + " to " + Decimals.fixed(range.to(), 2) + " s."
                + hint);
    }
}
