package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import lerpscope.document.GameRecording;
import lerpscope.document.TeleportAdvice;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.Sweep;
import lerpscope.ui.model.tuning.TeleportTuning;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeleportTuningTest {
    private final ModelFixture app = new ModelFixture("teleport");
    private final Workbench bench = app.bench;
    private final TeleportTuning tuning = new TeleportTuning(bench);

    @AfterEach
    void close() throws Exception {
        app.close();
    }

    private TeleportAdvice advice() {
        app.settle();
        app.runUntil(() -> tuning.review().getValue().isPresent());
        return tuning.review().getValue().orElseThrow().advice();
    }

    private void muteTheOthers() {
        bench.scene.mute("imp", true);
        bench.scene.mute("charger", true);
    }

    @Test
    void whereNoThresholdIsSafeTheTwoMovesThatClashAreNamed() {
        TeleportAdvice advice = advice();
        assertThat(advice.recommended()).isEmpty();
        assertThat(advice.longestMove()).isEqualTo("Fastest: charger's dash, 14 a tick");
        assertThat(advice.shortestBlink()).isEqualTo("Shortest: imp's blink, 8 a tick");
        assertThat(advice.hint()).endsWith("For player alone: 9 to under 16.");
    }

    @Test
    void twelveIsRecommendedOnlyInsideTheRange() {
        muteTheOthers();
        assertThat(advice().offer()).isEqualTo("Use 12");
        bench.document.set(Side.A, Setting.BLINK_DISTANCE, 12.0);
        assertThat(advice().headline()).isEqualTo("✓ Safe: 9 to under 12 units");
        assertThat(advice().offer()).isEqualTo("Use 10");
    }

    @Test
    void theRecommendationIsRoundInPixelsAndPassesTheSweep() {
        muteTheOthers();
        bench.document.set(Side.A, Setting.SECONDS, 5.0);
        bench.document.set(Side.A, Setting.BLINK_DISTANCE, 6.0);
        bench.document.set(Side.A, Setting.DASH_DISTANCE, 8.0);
        bench.document.set(Side.A, Setting.DASH_MS, 200.0);
        bench.lengths.scale().enter("48");
        bench.lengths.inPixels.set(true);
        assertThat(advice().headline()).isEqualTo("✓ Safe: 96 to under 288 px");
        assertThat(advice().offer()).isEqualTo("Use 200");
        assertThat(Sweep.of(app.setup(), Side.A, fraction -> {}).failures())
                .extracting(failure -> failure.text(bench.lengths.unit().getValue()))
                .containsExactly("player's blink of 288 px a tick slides, first at 0.8 s.");
        bench.document.set(
                Side.A, Setting.TELEPORT_THRESHOLD, advice().recommended().orElseThrow());
        assertThat(Sweep.of(app.setup(), Side.A, fraction -> {}).failures()).isEmpty();
    }

    @Test
    void aRecordingThatLogsNoEventsHasItsOwnRange(@TempDir Path folder) throws IOException {
        // It walks 0.1 a tick at 20 Hz, and tick 40 takes it 5 further.
        StringBuilder csv = new StringBuilder("frame,time,tick,actor,sim_x,sim_y,x,y\n");
        for (int frame = 3; frame < 240; frame++) {
            int tick = frame / 3;
            double drawn = placeOn(tick - 1) + (placeOn(tick) - placeOn(tick - 1)) * (frame % 3) / 3;
            csv.append(String.format(
                    Locale.ROOT, "%d,%.6f,%d,mage,%.6f,0,%.6f,0%n", frame, frame / 60.0, tick, placeOn(tick), drawn));
        }
        app.documents.open(Files.writeString(folder.resolve("game.csv"), csv));
        app.settle();
        assertThat(bench.setup()).as(app.message()).isEmpty();
        bench.view.panel.set("teleport");
        assertThat(advice().headline()).isEqualTo("✓ Safe: 0.1 to under 5.1 units");
        assertThat(advice().shortestBlink()).isEqualTo("Shortest: mage's blink, 5.1 a tick");
        assertThat(advice().offer()).isEqualTo("Use 3");
    }

    private static double placeOn(int tick) {
        return 0.1 * tick + (tick >= 40 ? 5 : 0);
    }

    @Test
    void theListStaysWhileAFollowedFileGrows(@TempDir Path folder) throws Exception {
        try (ModelFixture window = new ModelFixture("walk")) {
            window.documents.open(new SmallGame().smooth("Player").write(folder.resolve("game.csv")));
            window.settle();
            window.bench.view.panel.set("teleport");
            TeleportTuning teleports = new TeleportTuning(window.bench);
            window.runUntil(() -> teleports.review().getValue().isPresent());
            GameRecording game = window.bench.source().getValue().game(Side.A).orElseThrow();
            GameRecording later = new GameRecording(
                    game.run(),
                    game.fileName(),
                    game.recorded().slice(100, 700, name -> true),
                    game.options(),
                    game.tickRate(),
                    null,
                    game.replaySettings(),
                    null,
                    List.of(),
                    null,
                    false);
            window.bench.document.update(later);
            window.runUntil(() -> window.bench.snapshot().getValue().source().equals(later));
            assertThat(teleports.review().getValue()).isPresent();
        }
    }
}
