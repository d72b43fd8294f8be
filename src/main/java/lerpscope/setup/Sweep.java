package lerpscope.setup;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.guard.Progress;
import lerpscope.presentation.blend.Jump;
import lerpscope.recording.Events;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/**
 * The measures of the four variants at each frame rate, with all other settings as one side has them.
 *
 * @param failures what is wrong even with both bugs fixed
 * @param hasBlink whether any actor blinks, without which a threshold is not put to the test
 */
public record Sweep(List<Cell> cells, List<SweepFailure> failures, boolean hasBlink) {
    public static final List<Integer> FRAME_RATES = List.of(24, 30, 40, 60, 75, 90, 120, 144, 165, 240);

    public record Cell(BlendVariant variant, int fps, MetricValues values, Verdict verdict) {}

    public static Sweep of(Setup setup, Side side, Progress progress) {
        HistoryCache cache = new HistoryCache();
        List<Cell> cells = new ArrayList<>();
        Map<Integer, List<ActorMeasures>> whenCorrect = new LinkedHashMap<>();
        for (int fps : FRAME_RATES) {
            for (BlendVariant variant : BlendVariant.values()) {
                Setup cell = setupOf(setup, side, variant, fps);
                Measures measures = RecordingAnalyzer.of(cache.recording(cell, side), cell.settings(side))
                        .measures();
                cells.add(new Cell(variant, fps, measures.overall(), measures.verdict()));
                if (variant == BlendVariant.CORRECT) {
                    whenCorrect.put(fps, measures.actors());
                }
                progress.reached((double) cells.size() / (FRAME_RATES.size() * BlendVariant.values().length));
            }
        }
        Setup fastest = setupOf(setup, side, BlendVariant.CORRECT, FRAME_RATES.get(FRAME_RATES.size() - 1));
        TickHistory history = cache.history(fastest, side);
        return new Sweep(
                List.copyOf(cells),
                SweepFailure.all(wrongCuts(history, fastest.settings(side)), whenCorrect),
                history.ticksWith(Events.TELEPORT).length > 0);
    }

    private static List<SweepFailure.Cut> wrongCuts(TickHistory history, Settings settings) {
        return Jump.all(history, settings, Jump.BY_EVENTS).stream()
                .filter(jump -> !jump.isRight())
                .map(jump ->
                        new SweepFailure.Cut(jump, history.timeline().seconds(history.firstFrameWith(jump.tick()))))
                .toList();
    }

    /** A capture is left out, since it would fix the frame rate. */
    public static Setup setupOf(Setup setup, Side side, BlendVariant variant, int fps) {
        return setup.withCapture(null)
                .with(side, variant.applyTo(setup.settings(side)).with(Setting.FPS, (double) fps));
    }

    public Cell cell(BlendVariant variant, int fps) {
        return cells.stream()
                .filter(cell -> cell.variant == variant && cell.fps == fps)
                .findFirst()
                .orElseThrow();
    }

    /** Whether a cell's only bug makes it fail, as it can with every measure within its limit. */
    public boolean failsByOneBug(Cell cell) {
        return cell.variant != BlendVariant.BOTH_BUGS
                && cell.verdict == Verdict.FAIL
                && cell(BlendVariant.CORRECT, cell.fps).verdict != Verdict.FAIL;
    }
}
