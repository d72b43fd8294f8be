package lerpscope.presentation;

import lerpscope.presentation.clock.Clock;
import lerpscope.presentation.clock.FrameTime;
import lerpscope.recording.EventCursor;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.TickHistory;
import lerpscope.settings.HitstopMode;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/**
 * The presentation state that all actors share on each frame.
 *
 * @param shownTick the newest tick that has left the delay buffer
 * @param frozen frames in a hitstop or a pause
 * @param held frames that skip the clock and the drawing: the frozen ones, unless the pause bug is on
 */
record SharedFrameState(int[] shownTick, double[] rawAlpha, boolean[] frozen, boolean[] held) {
    static SharedFrameState of(TickHistory history, RunnerLog runner, Settings settings) {
        FrameTimeline timeline = history.timeline();
        int frames = timeline.size();
        SharedFrameState shared =
                new SharedFrameState(new int[frames], new double[frames], new boolean[frames], new boolean[frames]);
        Clock clock = PresentationFactory.clock(settings);
        Hitstop hitstop = new Hitstop(settings, HitstopMode.PICTURE);
        EventCursor hits = new EventCursor(history.ticksWith(Events.HIT));
        EventCursor loads =
                new EventCursor(settings.get(Setting.EPOCH_RESET) ? history.ticksWith(Events.LOAD) : new int[0]);
        int delayTicks = settings.whole(Setting.DELAY_TICKS);
        boolean holdsInPause = settings.get(Setting.PAUSE_HOLD);
        double tickNanos = runner.tickNanos();
        double rawAlpha = 0;
        for (int frame = 0; frame < frames; frame++) {
            int dueTick = runner.dueTick()[frame] - delayTicks;
            int shownTick = Math.min(timeline.newestTick()[frame], dueTick);
            long timeNanos = timeline.timeNanos()[frame];
            if (loads.passes(shownTick) || frame == 0) {
                hitstop.end();
                clock.restart();
            }
            boolean paused = runner.paused().get(frame);
            boolean inHitstop = hitstop.freezes(timeNanos);
            if (paused) {
                // The bug: the engine's fraction keeps cycling although no tick comes.
                rawAlpha = holdsInPause ? rawAlpha : (rawAlpha + timeline.lengthNanos(frame) / tickNanos) % 1;
            } else if (inHitstop) {
                clock.missFrame();
            } else {
                double runnerNanos = (dueTick + runner.leftoverTicks()[frame]) * tickNanos;
                rawAlpha = clock.advance(
                        new FrameTime(timeline.lengthNanos(frame), shownTick * tickNanos, runnerNanos, tickNanos));
            }
            if (hits.passes(shownTick)) {
                hitstop.hitShown(timeNanos);
            }
            shared.shownTick[frame] = shownTick;
            shared.rawAlpha[frame] = rawAlpha;
            shared.frozen[frame] = paused || inHitstop;
            shared.held[frame] = paused ? holdsInPause : inHitstop;
        }
        return shared;
    }
}
