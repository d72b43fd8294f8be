package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.prefs.Preferences;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.widgets.WindowSizeWorkaround;
import org.junit.jupiter.api.Test;

class LayoutWindowTest extends WindowFixture {
    private Bounds bounds(String id) {
        Node node = node(id);
        return read(() -> node.localToScene(node.getLayoutBounds()));
    }

    @Test
    void dividersDragPanelsFoldAndBothAreRemembered() {
        double charts = bounds("charts").getMinY();
        drag(MouseButton.PRIMARY, pointIn("divider-charts", 100, 3), pointIn("divider-charts", 100, -37));
        assertThat(bounds("charts").getMinY()).isEqualTo(charts - 40);
        double width = bounds("charts").getWidth();
        drag(MouseButton.PRIMARY, pointIn("divider-right", 6, 100), pointIn("divider-right", -54, 100));
        assertThat(bounds("charts").getWidth()).isEqualTo(width - 60);
        press(KeyCode.CONTROL, KeyCode.B);
        click("enlarge-b");
        assertThat(List.of(shows("step-stutter"), shows("world-a"))).containsOnly(false);
        assertThat(bounds("world-b").getWidth())
                .isEqualTo(bounds("charts").getWidth())
                .isGreaterThan(width);

        PanelLayout next =
                new PanelLayout(new UserPreferences(Preferences.userRoot().node("lerpscope-test")));
        onUi(() -> next.foldToSuit(bench.source(), bench.view.mode, false));
        assertThat(next.leftShown.get()).isFalse();
        assertThat(List.of(next.rightWidth.get(), next.picturesShare.get())).allMatch(size -> size > 0);
    }

    @Test
    void theKeyboardReachesMenusFaultsAndActorsAndItsMessagesMoveNothing() {
        Bounds lanes = bounds("lanes");
        press(KeyCode.CLOSE_BRACKET);
        assertThat(text("message")).startsWith("Fault 1 of");
        assertThat(bounds("lanes")).isEqualTo(lanes);
        assertThat(bounds("message").getMinY()).isGreaterThan(bounds("timeline").getMaxY());

        press(KeyCode.CONTROL, KeyCode.F);
        robot.write("guard");
        press(KeyCode.ENTER);
        assertThat(read(() -> bench.snapshot().getValue().charts().actorName())).isEqualTo("guard");

        robot.press(KeyCode.ALT, KeyCode.F).release(KeyCode.ALT).release(KeyCode.F);
        settle();
        assertThat(shows("menu-export")).isTrue();
    }

    @Test
    void aWindowThatIsShrunkToItsLeastAsItOpensGetsItsSizeBack() {
        onUi(() -> {
            WindowSizeWorkaround.keep(stage, () -> {});
            stage.setWidth(stage.getMinWidth());
            stage.setHeight(stage.getMinHeight());
        });
        waitUntil(() -> stage.getWidth() == 1280);
        assertThat(read(stage.getScene()::getHeight)).isEqualTo(720);
    }
}
