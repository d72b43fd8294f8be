package lerpscope.ui.model.lanes;

import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.playback.Playback;

/** Sets either end of the selected range at the playhead, as the in and out points of a video editor do. */
public final class RangeMarks {
    private RangeMarks() {}

    public static void startHere(Workbench bench) {
        Playback playback = bench.playback;
        double now = playback.seconds();
        double end = playback.selection
                .get()
                .map(TimeSpan::to)
                .filter(to -> to > now)
                .orElse(playback.whole().to());
        select(bench, new TimeSpan(now, end), " O ends it at the playhead.");
    }

    public static void endHere(Workbench bench) {
        Playback playback = bench.playback;
        double now = playback.seconds();
        double start = playback.selection
                .get()
                .map(TimeSpan::from)
                .filter(from -> from < now)
                .orElse(playback.whole().from());
        select(bench, new TimeSpan(start, now), " Export and report offer it, and Esc clears it.");
    }

    /** A range too short to measure leaves the one before as it was. */
    private static void select(Workbench bench, TimeSpan range, String hint) {
        SideTimelines timelines = bench.playback.timelines();
        if (timelines.at(range.to()).seconds() <= timelines.at(range.from()).seconds()) {
            bench.tell("A range needs two frames or more. Move the playhead first.");
            return;
        }
        bench.playback.select(range);
        bench.tell("The range is " + Decimals.fixed(range.from(), 2) + " to " + Decimals.fixed(range.to(), 2) + " s."
                + hint);
    }
}
