package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import lerpscope.paint.game.GameView;
import lerpscope.paint.raster.Palette;
import lerpscope.recording.Attack;
import lerpscope.recording.Events;
import lerpscope.recording.HitKind;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;
import lerpscope.ui.widgets.RasterView;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class FeelWindowTest extends WindowFixture {
    private TickHistory history() {
        return read(() -> bench.snapshot().getValue().recording(Side.A).history());
    }

    private List<String> shown(String... ids) {
        return Arrays.stream(ids).filter(this::shows).toList();
    }

    private GameView viewOfA() {
        RasterView picture = node("game-a");
        return read(() -> bench.feel.view(Side.A, picture.box()));
    }

    private Vec onScreen(String actor) {
        GameView view = viewOfA();
        return view.world().figures().on(view.frame()).stream()
                .filter(figure -> figure.name().equals(actor))
                .map(view::placeOf)
                .findFirst()
                .orElseThrow();
    }

    private void dragInA(Vec from, Vec by) {
        drag(
                MouseButton.PRIMARY,
                pointIn("game-a", from.x(), from.y()),
                pointIn("game-a", from.x() + by.x(), from.y() + by.y()));
    }

    @Test
    void eachViewShowsOnlyItsOwnControls() {
        String[] ids = {"step-stutter", "fps-field", "fold-bugs", "world-a", "game-a", "play-keys", "fold-rate", "sweep"
        };
        assertThat(shown(ids)).containsExactly("step-stutter", "fps-field", "fold-bugs", "world-a");
        click("mode-feel");
        assertThat(shown(ids)).containsExactly("game-a", "play-keys", "fold-rate");
        assertThat(read(bench.view.panel::get)).isEqualTo("hitstop");
        press(KeyCode.CONTROL, KeyCode.DIGIT1);
        assertThat(shown(ids)).containsExactly("step-stutter", "fps-field", "fold-bugs", "world-a");
        assertThat(read(bench.view.panel::get)).isEmpty();

        press(KeyCode.CONTROL, KeyCode.DIGIT2);
        click("fold-rate");
        click("fps-60");
        assertThat(text("rate")).startsWith("Target 60 fps");
        press(KeyCode.DIGIT1);
        assertThat(text("message")).isEqualTo("A's clock is now shared.");
        press(KeyCode.CONTROL, KeyCode.DIGIT3);
        assertThat(shown(ids)).containsExactly("sweep");
    }

    @Test
    void typingInAFieldDoesNotPlayAndEscapeTakesItBack() {
        click("mode-feel");
        click("fold-rate");
        click("fps-field");
        press(KeyCode.D);
        press(KeyCode.ESCAPE);
        TextField field = node("fps-field");
        assertThat(read(field.textProperty()::get)).isEqualTo("30");
        assertThat(shows("message")).isFalse();
        assertThat(read(bench.document::isPlayingByHand)).isFalse();
    }

    @Test
    void theDividerKeepsItsShareOfAResizedWindow() {
        click("mode-feel");
        SplitPane feel = node("feel");
        double height = read(feel::getHeight);
        double at = read(() -> feel.getDividerPositions()[0]);
        assertThat(at).isCloseTo(.7, within(.01));
        drag(MouseButton.PRIMARY, pointIn("feel", 100, at * height), pointIn("feel", 100, height / 2));
        onUi(() -> stage.setHeight(1000));
        settle();
        assertThat(read(feel::getHeight)).isGreaterThan(height + 200);
        assertThat(read(() -> feel.getDividerPositions()[0])).isCloseTo(.5, within(.02));
    }

    @Test
    void aKeyFlipsBetweenTheTwoSidesLarge() {
        openScenario("fight");
        // A is still frozen here, and B has been released.
        pauseAt(3.68);
        long smallPlayer = countPixels("game-a", Palette.PLAYER);
        assertThat(shown("game-a", "game-b")).containsExactly("game-a", "game-b");
        press(KeyCode.V);
        assertThat(shown("game-a", "game-b")).containsExactly("game-a");
        assertThat(countPixels("game-a", Palette.PLAYER)).isGreaterThan(smallPlayer * 5 / 4);
        int[] a = pixels("game-a");
        press(KeyCode.V);
        assertThat(shown("game-a", "game-b")).containsExactly("game-b");
        assertThat(pixels("game-b").length).isEqualTo(a.length);
        assertThat(Arrays.equals(pixels("game-b"), a)).isFalse();
        press(KeyCode.SHIFT, KeyCode.V);
        assertThat(shown("game-a", "game-b")).containsExactly("game-a", "game-b");
    }

    @Test
    void theKeysOnScreenPlayOnlyInFeel() {
        press(KeyCode.J);
        assertThat(read(() -> bench.setup().orElseThrow().inputs())).isEmpty();

        openScenario("fight");
        onUi(() -> bench.scene.mute("runner", true));
        pauseAt(.9);
        press(KeyCode.H);
        assertThat(text("play-by-hand")).isEqualTo("Stop (Esc)");
        for (KeyCode key : List.of(KeyCode.J, KeyCode.L, KeyCode.K)) {
            double pressed = read(bench.playback::seconds);
            waitUntil(() -> bench.playback.seconds() > pressed + .35);
            press(key);
        }
        press(KeyCode.ESCAPE);
        assertThat(text("play-by-hand")).isEqualTo("Play it");
        assertThat(shows("game-a")).isTrue();
        List<Attack> swings = history().fight().attacks().stream()
                .filter(attack -> attack.attacker().equals("player"))
                .toList();
        assertThat(swings.get(0).kind()).isEqualTo(HitKind.HEAVY);
        assertThat(swings.get(0).victim()).isEqualTo("brute");
        assertThat(read(() -> bench.setup().orElseThrow().inputs().stream()
                        .flatMap(input -> input.keys().stream())
                        .map(Enum::name)
                        .toList()))
                .containsExactly("HEAVY", "ATTACK", "DASH", "BLINK");
        assertThat(history().ticksWith(Events.TELEPORT)).hasSize(1);
    }

    @Test
    void playingBringsAPlayerIntoASceneThatHasNoneOrHasMutedIt() {
        openScenario("walk");
        click("mode-feel");
        assertThat(countPixels("game-a", Palette.PLAYER)).isZero();
        press(KeyCode.W);
        press(KeyCode.ESCAPE);
        assertThat(countPixels("game-a", Palette.PLAYER)).isGreaterThan(300);

        onUi(() -> bench.scene.mute("player", true));
        pauseAt(0);
        assertThat(countPixels("game-a", Palette.PLAYER)).isZero();
        press(KeyCode.W);
        press(KeyCode.ESCAPE);
        assertThat(countPixels("game-a", Palette.PLAYER)).isGreaterThan(300);
    }

    @Test
    void aDraggedActorStaysUnderThePointerAndOneUndoPutsItBack() {
        openScenario("fight");
        pauseAt(.8);
        Vec before = onScreen("player");
        Vec brute = onScreen("brute");
        dragInA(before, new Vec(-40, 60));
        assertThat(onScreen("player").distanceTo(before.plus(new Vec(-40, 60)))).isLessThan(3);
        assertThat(onScreen("brute").distanceTo(brute)).isCloseTo(0, within(1e-6));
        press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(onScreen("player").distanceTo(before)).isCloseTo(0, within(1e-6));
        press(KeyCode.SPACE);
        assertThat(shows("follow-again")).isFalse();
    }

    @Test
    void draggingTheFloorStopsTheCameraUntilItIsAskedToFollow() {
        openScenario("fight");
        Vec before = onScreen("player");
        dragInA(new Vec(60, 280), new Vec(50, -30));
        assertThat(onScreen("player").distanceTo(before.plus(new Vec(50, -30)))).isLessThan(2);
        assertThat(read(window.documents.saving::isEdited)).isFalse();
        click("follow-again");
        assertThat(onScreen("player").distanceTo(before)).isCloseTo(0, within(1e-6));
    }

    @Test
    void aSetUpThatWasSavedInFeelOpensThere() {
        openScenario("hitstop");
        click("mode-feel");
        Path saved = folder.resolve("mine.toml");
        chosenFiles.add(saved);
        press(KeyCode.CONTROL, KeyCode.S);
        click("mode-measure");
        open(saved);
        assertThat(shows("game-a")).isTrue();
    }

    @Test
    void aGamesRecordingIsShownWithFiguresOfAUsefulSizeAndCannotBePlayed() {
        click("mode-feel");
        open(Path.of("fixtures/recordings/godot-platformer.csv"));
        assertThat(shows("world-a")).isTrue();
        click("mode-feel");
        pauseAt(2);
        assertThat(shown("game-a", "game-b", "play-keys")).containsExactly("game-a", "game-b");
        assertThat(countPixels("game-a", Palette.MONSTER) + countPixels("game-a", Palette.PLAYER))
                .isBetween(500L, 20_000L);
        press(KeyCode.W);
        assertThat(read(bench.document::isPlayingByHand)).isFalse();
    }

    @Test
    void aDoubleClickOrAResetOfTheLayoutPutsTheDividerBack() {
        click("mode-feel");
        SplitPane feel = node("feel");
        Node divider = read(() -> feel.lookup(".split-pane-divider"));
        Callable<Double> place = () -> feel.getDividerPositions()[0];
        double usual = read(place);
        List<Runnable> resets =
                List.of(() -> robot.doubleClickOn(divider, Motion.DIRECT), () -> onUi(this::resetLayout));
        for (Runnable reset : resets) {
            Point2D grip = robot.point(divider).query();
            drag(MouseButton.PRIMARY, grip, grip.add(0, -100));
            assertThat(read(place)).isLessThan(usual - 0.1);
            reset.run();
            settle();
            assertThat(read(place)).isCloseTo(usual, within(0.01));
        }
    }

    @Test
    void aJumpIsListedWithItsUnit() {
        openScenario("teleport");
        assertThat(read(() -> robot.lookup("#jumps .label").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .anyMatch(text -> text.matches(".*: (dash|blink) \\d+ a tick"));
    }

    private void resetLayout() {
        robot.lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .flatMap(item -> item instanceof Menu submenu ? submenu.getItems().stream() : Stream.empty())
                .filter(item -> "menu-reset-layout".equals(item.getId()))
                .findFirst()
                .orElseThrow()
                .fire();
    }
}
