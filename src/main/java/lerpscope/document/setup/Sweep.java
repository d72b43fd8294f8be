package lerpscope.document.setup;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.guard.Progress;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;

/** The measures of the four variants at each frame rate, with all other settings as one side has them. */
public record Sweep(List<Cell> cells) {
    public static final List<Integer> FRAME_RATES = List.of(24, 30, 40, 60, 75, 90, 120, 144, 165, 240);

    public record Cell(BlendVariant variant, int fps, MetricValues values, Verdict verdict) {}

    public static Sweep of(Setup setup, Side side, Progress progress) {
        RecordingCache cache = new RecordingCache();
        List<Cell> cells = new ArrayList<>();
        for (int fps : FRAME_RATES) {
            for (BlendVariant variant : BlendVariant.values()) {
                Setup cell = setupOf(setup, side, variant, fps);
                Measures measures = RecordingAnalyzer.of(cache.recording(cell, side), cell.settings(side))
                        .measures();
                cells.add(new Cell(variant, fps, measures.overall(), measures.verdict()));
                progress.reached((double) cells.size() / (FRAME_RATES.size() * BlendVariant.values().length));
            }
        }
        return new Sweep(List.copyOf(cells));
    }

    /** A capture is left out, since it would fix the frame rate. */
    public static Setup setupOf(Setup setup, Side side, BlendVariant variant, int fps) {
        return setup.withCapture(null)
                .with(side, variant.applyTo(setup.settings(side)).with(Setting.FPS, (double) fps));
    }

    /**
     * What fails even with both bugs fixed, and so is due to the other settings: each measure, with its frame rates.
     */
    public Map<Measure, List<Integer>> failuresWhenCorrect() {
        Map<Measure, List<Integer>> failures = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            List<Integer> rates = FRAME_RATES.stream()
                    .filter(fps -> measure.fails(cell(BlendVariant.CORRECT, fps).values()))
                    .toList();
            if (!rates.isEmpty()) {
                failures.put(measure, rates);
            }
        }
        return failures;
    }

    public Cell cell(BlendVariant variant, int fps) {
        return cells.stream()
                .filter(cell -> cell.variant == variant && cell.fps == fps)
                .findFirst()
                .orElseThrow();
    }
}
