package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;

/** The first screen, as on a first start. */
class OpeningWindowTest extends WindowFixture {
    @Override
    String firstScenario() {
        return BuiltInScenarios.OPENING;
    }

    @Override
    List<String> unfolded() {
        return List.of();
    }

    private Bounds boundsOf(String id) {
        Node node = node(id);
        return read(() -> node.localToScene(node.getLayoutBounds()));
    }

    @Test
    void itShowsAOverBWithTheSwitchesAndFoldsTheRest() {
        assertThat(List.of(
                        "step-stutter", "fps", "clock", "interpolator", "charts", "why-drawing", "why-next", "export"))
                .allMatch(this::shows)
                .allMatch(id -> boundsOf(id).getMaxY() <= 720 && boundsOf(id).getMaxX() <= 1280);
        assertThat(List.of("lane-list", "fold-hitstop", "blend", "findings", "strobe-a"))
                .noneMatch(this::shows);
        assertThat(boundsOf("world-a").getMaxY()).isLessThan(boundsOf("world-b").getMinY());
        assertThat(boundsOf("why-next").getMaxY())
                .isLessThan(boundsOf("timeline").getMinY());

        click("all-settings");
        assertThat(List.of("fold-hitstop", "blend")).allMatch(this::shows);
    }

    @Test
    void theCardLeadsThroughBothBugs() {
        click("step-stutter");
        assertThat(text("chip-stride-cv-a")).isEqualTo("✕ Uneven: stride CV 0.27");
        assertThat(text("why-title")).isEqualTo("Why A stutters");

        click("why-next");
        assertThat(text("why-title")).isEqualTo("Why A shakes");
        assertThat(text("chip-standing-jitter-a")).startsWith("✕ Moves at rest");
        assertThat(read(() -> bench.playback.looped.get().orElseThrow().to())).isGreaterThan(8);

        click("why-next");
        assertThat(text("chip-stride-cv-a")).isEqualTo("✓ Even: stride CV 0.00");
    }

    @Test
    void theClockSwitchLeadsOnToTheStopToo() {
        click("step-stutter");
        click("clock-shared");

        assertThat(read(bench.playback::seconds)).isGreaterThan(4);
        assertThat(text("why-title")).isEqualTo("Why A shakes");
    }

    @Test
    void aFrameRateThatHidesTheStutterSaysSo() {
        click("fps-60");

        assertThat(text("why-text")).startsWith("At 60 fps every tick falls on a frame");
        assertThat(text("chip-hidden-stride-cv-a")).isEqualTo("◐ Stutter hidden at 60 fps");
    }

    @Test
    void theWholeWorldIsOneClickAway() {
        click("view-a-world");

        assertThat(shows("strobe-a")).isTrue();
        assertThat(boundsOf("world-a").getMaxX()).isLessThan(boundsOf("world-b").getMinX());
    }

    @Test
    void feelOpensOnSomethingThatHits() {
        click("mode-feel");

        assertThat(read(() -> bench.snapshot()
                        .getValue()
                        .recording(Side.A)
                        .history()
                        .fight()
                        .hits()))
                .isNotEmpty();
        assertThat(shows("hit-speed")).isTrue();
    }

    @Test
    void aRecordingOpensOnItsLeadingFindingWithItsLayers() {
        open(Path.of("fixtures/recordings/godot-platformer.csv"));
        waitUntil(() -> bench.playback.looped.get().isPresent());
        settle();

        assertThat(List.of("layers", "advice-no-interpolation-a", "title-stale-segment-a"))
                .allMatch(this::shows);
        assertThat(List.of("charts", "advice-stale-segment-a", "fix-no-interpolation-a", "step-stutter"))
                .noneMatch(this::shows);

        click("title-stale-segment-a");
        assertThat(shows("advice-stale-segment-a")).isTrue();
        assertThat(read(() -> bench.viewToSave().actor())).isEqualTo("slime");
    }
}
