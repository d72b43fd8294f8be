package lerpscope.setup;

import java.util.Collection;
import java.util.List;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Recording;
import lerpscope.recording.SimulatedTicks;
import lerpscope.recording.TickHistory;
import lerpscope.recording.TickLog;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.simulation.loop.FrameMotion;
import lerpscope.simulation.loop.FramePacing;
import lerpscope.simulation.loop.FrameTimeCapture;
import lerpscope.simulation.loop.TickRunner;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.simulation.world.Scenario;
import lerpscope.simulation.world.World;
import org.jspecify.annotations.Nullable;

/** Turns a set-up into tick histories, and redoes only the steps that a change reaches. Only one thread may use it. */
public final class HistoryCache {
    /** A drawn position and angle, two αs and two ticks. */
    public static final int BYTES_PER_ROW = 40;

    private record WorldKey(Scenario scenario, List<PlayerInput> inputs, Settings settings) {}

    private record HistoryKey(
            WorldKey world, @Nullable FrameTimeCapture capture, Settings frames, TickRunner.Rules rules) {}

    private final LruCache<WorldKey, SimulatedTicks> ticks = new LruCache<>();
    private final LruCache<HistoryKey, TickHistory> histories = new LruCache<>();

    public TickHistory history(Setup setup, Side side) {
        Settings settings = setup.settings(side);
        WorldKey world = new WorldKey(
                setup.scenario(), setup.inputs(), settings.only(Setting.Reach.WORLD, Setting.Reach.HISTORY));
        TickRunner.Rules rules = TickRunner.Rules.of(settings);
        return histories.get(
                new HistoryKey(world, setup.capture(), settings.only(Setting.Reach.FRAMES), rules),
                HistoryCache::hasRoomForASide,
                () -> {
                    SimulatedTicks simulated = ticks.get(
                            world,
                            HistoryCache::hasRoomForASide,
                            () -> World.simulate(setup.scenario(), setup.inputs(), settings));
                    long[] frameTimes = FramePacing.frameTimesNanos(settings, setup.capture());
                    long actorTicks =
                            simulated.actors().stream().mapToLong(TickLog::size).sum();
                    long rows = actorTicks * frameTimes.length / simulated.epochOfTick().length;
                    Limits.check(rows, Limits.ROWS, "rows (actors times frames)");
                    Limits.checkMemory(rows * BYTES_PER_ROW);
                    TickHistory history = TickHistory.of(simulated, TickRunner.timeline(frameTimes, simulated, rules));
                    if (history.actors().isEmpty()) {
                        throw new UserError(
                                "No actor appears in the " + settings.text(Setting.SECONDS) + " seconds of this run.");
                    }
                    return FrameMotion.of(history, settings.get(Setting.PLAYER_MOTION));
                });
    }

    public Recording recording(Setup setup, Side side) {
        return new Presenter(history(setup, side), setup.settings(side)).recording();
    }

    private static boolean hasRoomForASide(Collection<?> kept) {
        return kept.size() < Side.values().length;
    }
}
