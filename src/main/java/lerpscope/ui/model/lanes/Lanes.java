package lerpscope.ui.model.lanes;

import lerpscope.ui.model.Workbench;

/** The lanes of one workbench. */
public final class Lanes {
    public final LaneUpdater updater;
    public final LaneList list;
    public final FaultSteps faults;

    public Lanes(Workbench bench) {
        updater = new LaneUpdater(bench.snapshot(), bench.assessmentUpdater, bench.background, bench.messages);
        list = new LaneList(bench, updater.lanes());
        faults = new FaultSteps(bench.assessmentUpdater, bench.playback, bench.messages, list);
    }
}
