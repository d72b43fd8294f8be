package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.Set;
import lerpscope.document.Assessment;
import lerpscope.document.SideCaptions;
import lerpscope.paint.chart.ChartKind;
import lerpscope.recording.Recording;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private final ModelFixture app = new ModelFixture("arena");
    private final Workbench bench = app.bench;

    @AfterEach
    void close() throws Exception {
        app.close();
    }

    @Test
    void foldingAPanelNeverTakesTheLastChart() {
        bench.view.panel.set("teleport");
        bench.view.charts.retainAll(Set.of(ChartKind.TICK_DISTANCE));
        bench.view.panel.set("");
        assertThat(bench.view.charts).containsExactly(ChartKind.STRIDE);
    }

    @Test
    void aSwitchThatIsFlippedBackIsNeitherDrawnNorMeasuredAgain() {
        Assessment shared = measuredWith(ClockKind.SHARED);
        Assessment perActor = measuredWith(ClockKind.PER_ACTOR);
        measuredWith(ClockKind.TICK_TIMER);

        assertThat(perActor.values()).isNotEqualTo(shared.values());
        assertThat(measuredWith(ClockKind.SHARED).measured()).isSameAs(shared.measured());
        assertThat(measuredWith(ClockKind.PER_ACTOR).diagnosis()).isSameAs(perActor.diagnosis());
        bench.document.set(Side.A, Setting.STANDING_LIMIT, 100.0);
        assertThat(measuredWith(ClockKind.SHARED).values().standingJitter()).isZero();
        assertThat(shared.values().standingJitter()).isPositive();
    }

    @Test
    void aRecordingThatIsReplacedCanBeCollected() {
        WeakReference<Recording> replaced =
                new WeakReference<>(measuredWith(ClockKind.TICK_TIMER).measured());
        for (double millis = 1; millis <= 6; millis++) {
            bench.document.set(Side.A, Setting.HITSTOP_MS, millis);
            measuredWith(ClockKind.SHARED);
        }
        System.gc();
        assertThat(replaced.get() == null).as("collected").isTrue();
    }

    private Assessment measuredWith(ClockKind clock) {
        bench.document.set(Side.A, Setting.CLOCK, clock);
        app.settle();
        app.runUntil(() -> !bench.assessmentUpdater.busy().getValue());
        return bench.assessmentUpdater.of(Side.A).orElseThrow();
    }

    @Test
    void aCancelledDrawingPutsTheCompareSwitchBack() {
        bench.document.compare.set(false);
        app.settle();
        bench.document.compare.set(true);
        bench.drawing.cancel();
        assertThat(bench.document.compare.get()).isFalse();
        assertThat(bench.drawing.busy().getValue()).isFalse();
    }

    @Test
    void sidesThatDifferOnlyInHowMuchTheyShakeHaveDifferentTitles() {
        bench.document.change(
                Side.A, a -> Settings.DEFAULTS.with(Setting.VICTIM_SHAKE, 0.1).with(Setting.CAMERA_SHAKE, 0.1));
        bench.document.change(
                Side.B, b -> Settings.DEFAULTS.with(Setting.VICTIM_SHAKE, 0.3).with(Setting.CAMERA_SHAKE, 0.2));
        assertThat(SideCaptions.title(bench.source().getValue(), Side.B))
                .isEqualTo("Victim shake 0.3, camera shake 0.2");
    }
}
