package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lerpscope.paint.raster.Palette;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import org.junit.jupiter.api.Test;

/** Ticking a bug under More bugs goes to where it shows. */
class BugsWindowTest extends WindowFixture {
    private void tick(String id, String cause) {
        click("fold-bugs");
        click(id);
        waitUntil(() -> bench.playback.looped.get().isPresent()
                && bench.assessmentUpdater.of(Side.A).stream()
                        .flatMap(assessment -> assessment.diagnosis().findings().stream())
                        .anyMatch(finding -> finding.cause().id().equals(cause)));
        settle();
    }

    @Test
    void aScenarioWithoutAnAttachedActorGivesWayToTheArena() {
        openScenario("walk");
        tick("bug-mixed-spaces-a", "mixed-spaces");

        assertThat(read(() -> bench.source().getValue().name())).isEqualTo("arena");
        assertThat(read(() -> bench.viewToSave().actor())).isEqualTo("lantern");
        assertThat(text("message")).contains("did not show mixed-spaces");
        assertThat(shows("bug-mixed-spaces-a")).isTrue();
    }

    @Test
    void aScenarioThatShowsTheBugStaysOpen() {
        openScenario("hitstop");
        tick("bug-reversed-blend-a", "reversed-blend");

        assertThat(read(() -> bench.source().getValue().name())).isEqualTo("hitstop");
        assertThat(read(bench.playback::seconds)).isPositive();
    }

    @Test
    void aFrameRateThatHidesTheBugIsChanged() {
        switchTo(BlendVariant.CORRECT);
        click("fps-60");
        tick("bug-clock-reset-a", "clock-reset");

        assertThat(read(() -> bench.settings(Side.A).get(Setting.FPS))).isEqualTo(50);
    }

    @Test
    void aBugOfSeveralSettingsIsNamedInTheTitles() {
        switchTo(BlendVariant.CORRECT);
        tick("bug-pixel-snapping-a", "pixel-snapping");

        assertThat(List.of(text("title-a"), text("title-b"))).containsExactly("Pixel snapping", "No pixel snapping");
        assertThat(read(bench.framing.throughCamera::get)).isTrue();
    }

    @Test
    void aWorldFarFromTheOriginStaysInSight() {
        switchTo(BlendVariant.CORRECT);
        tick("bug-far-from-origin-a", "far-from-origin");
        assertThat(countPixels("world-a", Palette.SIDE_A)).isGreaterThan(50);

        click("bug-far-from-origin-a");
        assertThat(countPixels("world-a", Palette.SIDE_A)).isGreaterThan(50);
    }
}
