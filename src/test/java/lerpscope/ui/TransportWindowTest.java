package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.world.WorldView;
import lerpscope.recording.Vec;
import lerpscope.settings.Bug;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.setup.InitialView;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.RasterView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TransportWindowTest extends WindowFixture {
    @Test
    void keysStepFramesAndTicksWhicheverButtonHasTheFocus() {
        click("fps-60");
        press(KeyCode.RIGHT);
        assertThat(text("frame-0-a")).isEqualTo("1");
        press(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(List.of(text("frame-0-a"), text("frame-1-a"))).containsExactly("4", "1");
        press(KeyCode.END);
        assertThat(text("time")).isEqualTo("60.00 / 60.00 s");
        press(KeyCode.HOME);
        assertThat(text("frame-0-a")).isEqualTo("0");
    }

    @Test
    void theMouseScrubsZoomsPansSelectsAndFitsTheCharts() {
        pauseAt(10);
        TimeSpan before = read(bench.playback.visible::get);
        drag(MouseButton.PRIMARY, pointIn("charts", 300, 80), pointIn("charts", 60, 80));
        assertThat(read(bench.playback::seconds)).isCloseTo(before.from(), within(.05));

        drag(MouseButton.SECONDARY, pointIn("charts", 400, 80), pointIn("charts", 200, 80));
        assertThat(read(bench.playback.visible::get).from()).isGreaterThan(before.from() + .2);

        // The headless robot turns the wheel the other way from a real one.
        robot.scroll(3, VerticalDirection.DOWN);
        settle();
        assertThat(read(bench.playback.visible::get).length()).isLessThan(before.length());

        robot.press(KeyCode.SHIFT);
        drag(MouseButton.PRIMARY, pointIn("charts", 100, 80), pointIn("charts", 700, 80));
        robot.release(KeyCode.SHIFT);
        assertThat(text("clear-range")).startsWith("Looping and measuring");
        assertThat(read(() -> bench.assessmentUpdater
                        .of(Side.A)
                        .orElseThrow()
                        .diagnosis()
                        .measures()
                        .frames()))
                .isLessThan(40);

        robot.doubleClickOn(pointIn("charts", 300, 80));
        assertThat(read(bench.playback.visible::get)).isEqualTo(new TimeSpan(0, 60));
    }

    @Test
    void aChangeWhilePausedKeepsTheTimeOnShow() {
        pauseAt(2);
        onUi(() -> bench.document.change(Side.A, Bug.LATE_TICKS::putInto));
        settle();
        assertThat(text("time")).isEqualTo("2.00 / 60.00 s");
    }

    @Test
    void aFaultThatNoMeasureCatchesStillGetsAChip() {
        switchTo(BlendVariant.CORRECT);
        assertThat(shows("chip-cause-a")).isFalse();
        onUi(() -> bench.document.change(Side.A, Bug.CAMERA_DESYNC::putInto));
        settle();
        assertThat(shows("chip-cause-a")).isTrue();
    }

    @Test
    void aClickInTheWorldSelectsAnActor() {
        press(KeyCode.F);
        RasterView world = node("world-a");
        Vec guard = read(() -> {
            WorldView view = bench.framing.view(Side.A, world.box());
            return view.screenFromWorld(
                    view.recording().track("guard", 0).orElseThrow().drawn().get(0), world.box());
        });
        robot.clickOn(pointIn("world-a", guard.x(), guard.y()));
        settle();
        assertThat(read(() -> bench.snapshot().getValue().charts().actorName())).isEqualTo("guard");
    }

    @Test
    void everyChartPaintsSomethingOfBothSides() {
        for (Side side : Side.values()) {
            onUi(() -> bench.document.set(side, Setting.CAMERA_TURN, CameraTurn.DRAWN));
        }
        settle();
        pauseAt(2);
        for (ChartKind kind : ChartKind.values()) {
            onUi(() -> {
                bench.view.charts.add(kind);
                bench.view.charts.retainAll(Set.of(kind));
            });
            settle();
            assertThat(countPixels("charts", Palette.SIDE_A)).as("%s", kind).isGreaterThan(150);
            assertThat(countPixels("charts", Palette.SIDE_B)).as("%s", kind).isGreaterThan(150);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEASURE", "FEEL"})
    void everyControlExplainsItselfAndNoLabelIsCutShortAtTheLeastSize(WindowMode mode) {
        onUi(() -> bench.view.mode.set(mode));
        for (String panel : InitialView.PANELS) {
            onUi(() -> bench.view.panel.set(panel));
            settle();
            List<Node> shown = read(() -> stage.getScene().getRoot().lookupAll("*").stream()
                    .filter(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                            .allMatch(Node::isVisible))
                    .toList());
            assertThat(read(() -> shown.stream()
                            .filter(node ->
                                    node instanceof Text text && text.getText().endsWith("..."))
                            .map(Node::toString)
                            .toList()))
                    .isEmpty();
            assertThat(read(() -> shown.stream()
                            .filter(node -> node instanceof Control
                                    && node.isFocusTraversable()
                                    && node.getAccessibleHelp() == null)
                            .filter(node -> !(node instanceof MenuBar) && !(node instanceof ScrollPane))
                            .map(Node::toString)
                            .toList()))
                    .isEmpty();
        }
    }

    @Test
    void aSetUpTooLargeToDrawIsRefusedAndTheWorkOnScreenStays() {
        openScenario("horde");
        click("fps-240");
        click("fold-world");
        enter("seconds-field", "3600");
        assertThat(text("message")).contains("too many rows");
        assertThat(text("time")).endsWith("/ 60.00 s");
        assertThat(read(() -> bench.settings(Side.A).get(Setting.SECONDS))).isEqualTo(60);
    }

    @Test
    void theReadOutUnderARestingPointerGoesWithTheChart() {
        robot.moveTo(pointIn("charts", 300, 60));
        settle();
        assertThat(read(bench.playback.hover::get).orElseThrow().seconds()).isLessThan(1);
        pauseAt(6);
        TimeSpan visible = read(bench.playback.visible::get);
        assertThat(read(bench.playback.hover::get).orElseThrow().seconds()).isBetween(visible.from(), visible.to());
    }
}
