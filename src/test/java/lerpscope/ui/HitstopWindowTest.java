package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import lerpscope.Call;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Palette;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HitstopWindowTest extends WindowFixture {
    private List<String> readout(int row) {
        return List.of(text("hitstop-readout-" + row + "-a"), text("hitstop-readout-" + row + "-b"));
    }

    private String entry(String id) {
        TextField field = node(id);
        return read(field::getText);
    }

    private TimeSpan loop() {
        return read(bench.playback.selection::get).orElseThrow();
    }

    @Test
    void aHeavyHitIsTunedInFramesWhileItLoops() {
        openScenario("fight");
        click("loop-heavy");
        assertThat(text("hitstop-costs")).isEqualTo("WHAT THIS HEAVY HIT DOES");
        assertThat(readout(0)).containsExactly("7", "5 + 2");
        assertThat(readout(1).get(1)).isEqualTo("0");
        // Seven frames are won back in 120 ms.
        assertThat(readout(2).get(1)).isEqualTo("2.0×");
        assertThat(countPixels("hit-speed", Palette.SIDE_A)).isPositive();
        double length = loop().length();

        click("hitstop-unit-frames");
        assertThat(entry("hitstop-heavy-ms-a-field")).isEqualTo("7.2");
        enter("hitstop-heavy-ms-a-field", "25");
        assertThat(readout(0)).containsExactly("25", "5 + 2");
        assertThat(loop().length()).isCloseTo(length + .3, within(.002));

        press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(entry("hitstop-heavy-ms-a-field")).isEqualTo("7.2");
    }

    @Test
    void aLengthNamesItsOwnUnitOrFollowsTheLightHitOrIsRefused() {
        openScenario("fight");
        enter("hitstop-ms-b-field", "14 frames");
        assertThat(entry("hitstop-ms-b-field")).isEqualTo("233.34");
        enter("hitstop-kill-ms-b-field", " ");
        assertThat(read(() -> bench.settings(Side.B).get(Setting.HITSTOP_KILL_MS)))
                .isEqualTo(OptionalDouble.empty());
        enter("hitstop-ms-a-field", "40f");
        assertThat(text("message")).contains("Light must be from 0 to 500 ms, or to 30 frames");
        assertThat(entry("hitstop-ms-a-field")).isEqualTo("50");
    }

    @Test
    void aSliderMovesOneSideByWholeFramesAndItsDragIsUndoneAtOnce() {
        openScenario("fight");
        click("hitstop-unit-frames");
        String slider = "hitstop-victim-ms-a-slider";
        drag(MouseButton.PRIMARY, pointIn(slider, 6, 6), pointIn(slider, 36, 6));
        assertThat(Integer.parseInt(entry("hitstop-victim-ms-a-field"))).isBetween(5, 15);
        assertThat(entry("hitstop-victim-ms-b-field")).isEqualTo("2");
        press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(entry("hitstop-victim-ms-a-field")).isEqualTo("0");
    }

    @Test
    void aGamesOwnHitstopIsSetBesideAnotherLength(@TempDir Path place) {
        Call.line("run hitstop --fps 60 --seconds 6 --out", place.resolve("game.csv"));
        open(place.resolve("game.csv"));
        click("mode-feel");
        enter("hitstop-ms-b-field", "14f");
        assertThat(readout(0)).containsExactly("6", "14");
        pauseAt(0);
        click("loop-light");
        assertThat(loop().from()).isCloseTo(1.067 - .4, within(.002));
    }

    @Test
    void loopStartsWithThePlayersFirstBlowWhereverThePlayheadIsAndThenMovesOn() {
        openScenario("fight");
        pauseAt(0);
        click("loop-light");
        double first = loop().from();
        click("loop-light");
        assertThat(loop().from()).isGreaterThan(first + 5);

        click("loop-kill");
        click("loop-light");
        assertThat(loop().from()).isEqualTo(first);
    }

    @Test
    void oneSideIsHandedOver(@TempDir Path place) throws IOException {
        openScenario("fight");
        click("loop-kill");
        chosenFiles.add(place.resolve("kill"));
        click("hand-over");
        click("hand-over-side-b");
        click("hand-over-save");
        waitUntil(() -> Files.exists(place.resolve("kill.txt")) && Files.exists(place.resolve("kill.gif")));
        assertThat(Files.readString(place.resolve("kill.txt")))
                .containsPattern("Kill +150 ms +9 frames")
                .contains("side B", "Mode: actors.");
    }
}
