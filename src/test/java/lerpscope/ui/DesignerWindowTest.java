package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import lerpscope.Call;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.chart.ChartLayout;
import lerpscope.paint.chart.Plot;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.recording.Events;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.setup.Sweep;
import lerpscope.ui.model.tuning.TeleportTuning;
import lerpscope.ui.widgets.RasterView;
import org.junit.jupiter.api.Test;

class DesignerWindowTest extends WindowFixture {
    @Test
    void howLongAHitstopAndWhatDoesItCostOnRelease() {
        openScenario("hitstop");
        assertThat(List.of(text("hitstop-readout-0-a"), text("hitstop-readout-0-b")))
                .containsExactly("6", "3");
        double jumpAt100 = Double.parseDouble(text("hitstop-readout-1-a"));
        click("hitstop-preset-a");
        click("hitstop-preset-a-street-fighter");
        assertThat(text("hitstop-readout-0-a")).isEqualTo("14");
        assertThat(Double.parseDouble(text("hitstop-readout-1-a"))).isGreaterThan(jumpAt100 + .25);

        click("hitstop-mode-b-world");
        assertThat(List.of(text("hitstop-readout-1-b"), text("hitstop-readout-3-b")))
                .containsExactly("0", "0");

        click("hitstop-recovery-a");
        assertThat(text("hitstop-readout-3-a")).isEqualTo("never");

        click("loop-light");
        TimeSpan loop = read(bench.playback.selection::get).orElseThrow();
        assertThat(loop.from()).isCloseTo(1.067 - .4, within(.002));
        assertThat(read(bench.playback.playing::get)).isTrue();

        click("reset");
        assertThat(text("title-a")).isEqualTo("Hitstop 100 ms");
    }

    @Test
    void whichThresholdCatchesOurBlinkButNotOurDash() {
        openScenario("teleport");
        enter("own-blink-distance", "10");
        enter("own-dash-distance", "14");
        enter("own-dash-ms", "100");
        assertThat(text("own-moves")).isEqualTo("Dash: 2 ticks, at 7 units a tick");
        assertThat(text("threshold-advice")).contains("None is safe");
        assertThat(text("threshold-hint")).endsWith("For player alone: 7 to under 10.");
        assertThat(playerOutcomes(Side.B)).containsOnly("slid", "blended");

        dragThresholdOfB(12, 8.5);
        assertThat(read(() -> bench.settings(Side.B).get(Setting.TELEPORT_THRESHOLD)))
                .isCloseTo(8.5, within(.5));
        assertThat(playerOutcomes(Side.B)).containsOnly("snapped", "blended");
        assertThat(playerOutcomes(Side.A)).containsOnly("slid", "blended");

        click("copy-values");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .contains("blink-distance = 10", "teleport-threshold = 8.");
    }

    private List<String> playerOutcomes(Side side) {
        ListView<TeleportTuning.Row> jumps = node("jumps");
        return read(() -> jumps.getItems().stream()
                .filter(row -> row.jump().actor().equals("player"))
                .map(row -> row.on(side).outcome())
                .toList());
    }

    private void dragThresholdOfB(double from, double to) {
        RasterView charts = node("charts");
        Box area = read(() -> new ChartLayout(charts.box(), List.copyOf(bench.view.charts)).area(2));
        Plot plot = read(() -> bench.snapshot().getValue().charts().plot(ChartKind.TICK_DISTANCE));
        drag(
                MouseButton.PRIMARY,
                pointIn("charts", area.right() - 50, plot.y(from, area)),
                pointIn("charts", area.right() - 50, plot.y(to, area)));
    }

    @Test
    void doesItHoldAtEveryFrameRate() {
        openScenario("hitstop");
        click("mode-sweep");
        for (int fps : Sweep.FRAME_RATES) {
            assertThat(text("cell-stride-cv-correct-" + fps)).endsWith("✓");
            assertThat(text("cell-stride-cv-clock-bug-" + fps)).endsWith(fps % 20 == 0 ? "hidden" : "✕");
        }
        click("cell-stride-cv-clock-bug-75");
        assertThat(text("rate")).startsWith("Target 75 fps");
        assertThat(text("title-a")).startsWith("Per-actor clock, always shift");
    }

    @Test
    void theSweepSaysWhatTheDesignersOwnValuesFail() {
        openScenario("teleport");
        click("mode-sweep");
        assertThat(text("sweep-summary")).contains("values fail");
        assertThat(text("sweep-failure-0")).startsWith("player's blink of 16 units a tick slides");
    }

    @Test
    void aMistypedValueKeepsTheFocusSoThatRetypingFlipsNoSwitch() {
        enter("fps-field", "abc");
        assertThat(text("message")).contains("from 10 to 500");
        robot.write("120");
        press(KeyCode.ENTER);
        assertThat(text("rate")).startsWith("Target 120 fps");
        assertThat(text("title-a")).isEqualTo("Per-actor clock, early return");
        assertThat(shows("message")).isFalse();
    }

    @Test
    void theAdviceCountsTheDesignersOwnMovesWhereTheRunHasNone() {
        onUi(() -> bench.select("player"));
        click("fold-teleport");
        assertThat(text("threshold-advice")).contains("Safe: 9 to under 16");
        assertThat(text("shortest-blink")).isEqualTo("Shortest: your blink, 16 a tick");
    }

    @Test
    void aStallGoesWhereThePlayheadIsAndShowsTheCapAtWork() {
        switchTo(BlendVariant.CORRECT);
        pauseAt(4);
        click("fold-pacing");
        click("stall-here");
        enter("max-catch-up-a-field", "4");
        assertThat(read(() -> bench.snapshot()
                        .getValue()
                        .charts()
                        .chartedActors()
                        .get(0)
                        .track()
                        .rawAlphaAt(121)))
                .isEqualTo(1.25);
        assertThat(text("chip-stride-cv-b")).startsWith("✓");
    }

    @Test
    void whatIsPlayedIsKeptSavedAndNotLostWithoutAsking() throws IOException {
        openScenario("walk");
        click("mode-feel");
        robot.press(KeyCode.D);
        waitUntil(() -> bench.snapshot()
                        .getValue()
                        .recording(Side.A)
                        .track("player", 0)
                        .orElseThrow()
                        .drawn()
                        .get(bench.playback.frame.get())
                        .x()
                > 1);
        robot.release(KeyCode.D);
        press(KeyCode.K);
        press(KeyCode.ESCAPE);
        pauseAt(0);
        assertThat(read(() ->
                        bench.snapshot().getValue().recording(Side.A).history().ticksWith(Events.TELEPORT)))
                .hasSize(1);

        click("scenario");
        click("scenario-stop");
        clickAnswer("Cancel");
        settle();
        assertThat(read(window.documents.saving::isEdited)).isTrue();

        Path before = export("before.csv");
        Path saved = folder.resolve("walk-played.toml");
        chosenFiles.add(saved);
        press(KeyCode.CONTROL, KeyCode.S);
        openScenario("stop");
        open(saved);
        assertThat(read(stage::getTitle)).isEqualTo("walk-played.toml – Lerpscope");
        Path after = export("after.csv");
        assertThat(Files.readString(after)).contains("run walk-played.toml");
        assertThat(Files.readString(after).replaceFirst("run walk-played\\.toml[^,]*", "made in the window"))
                .isEqualTo(Files.readString(before));
        Call.of("run", saved, "--out", folder.resolve("run.csv"));
        assertThat(Files.mismatch(folder.resolve("run.csv"), after)).isEqualTo(-1);
    }

    private Path export(String name) {
        chosenFiles.add(folder.resolve(name));
        click("export");
        click("export-confirm");
        return folder.resolve(name);
    }
}
