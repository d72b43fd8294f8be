package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;

class SceneWindowTest extends WindowFixture {
    private List<Point2D> placesOf(String... ids) {
        return Stream.of(ids).map(id -> pointIn(id, 0, 0)).toList();
    }

    private void type(String fieldId, String text) {
        click(fieldId);
        robot.write(text);
        press(KeyCode.ENTER);
    }

    @Test
    void fieldsStayPutAndANumberThatMissesThemChangesNothing() {
        openScenario("teleport");
        String[] fields = {"own-dash-distance", "own-dash-ms", "teleport-threshold-a-field"};
        click("own-blink-distance");
        List<Point2D> before = placesOf(fields);
        robot.write("6");
        press(KeyCode.ENTER);
        assertThat(read(() -> bench.settings(Side.A).get(Setting.BLINK_DISTANCE)))
                .isEqualTo(6);
        assertThat(placesOf(fields)).isEqualTo(before);

        click("own-moves");
        robot.type(KeyCode.DIGIT2, KeyCode.DIGIT0, KeyCode.D);
        settle();
        assertThat(text("message")).startsWith("No field has the cursor");
        assertThat(read(bench.document.edits::undoable)).contains("Blink, from 16 to 6");
    }

    @Test
    void stepsAreTypedCancelledAndDraggedWhileTheButtonsStayPut() {
        openScenario("fight");
        List<Point2D> before = placesOf("step-add", "scene-scale");
        click("actor-row-1");
        type("step-value-0", "2");
        click("step-value-1");
        robot.write("99");
        press(KeyCode.ESCAPE);
        assertThat(read(() -> bench.scene.script.steps().get(0).seconds())).isEqualTo(2);
        assertThat(read(() -> bench.scene.script.steps().get(1).speed())).isEqualTo(1.2);

        drag(MouseButton.PRIMARY, pointIn("step-2", 5, 8), pointIn("step-0", 5, 8));
        assertThat(text("step-0")).isEqualTo("Attack player");
        assertThat(placesOf("step-add", "scene-scale")).isEqualTo(before);
        press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(text("step-2")).isEqualTo("Attack player");
        assertThat(read(stage::getTitle)).startsWith("Fight • edited");
    }
}
