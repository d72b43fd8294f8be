package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.recording.Engine;
import lerpscope.settings.Bug;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import org.junit.jupiter.api.Test;

class DialogsWindowTest extends WindowFixture {
    private Stage windowOf(String id) {
        Node node = node(id);
        return (Stage) read(() -> node.getScene().getWindow());
    }

    /** JavaFX's own modality is what un-maximises a window under Openbox. */
    @Test
    void aDialogKeepsInputFromTheWindowWithoutDisablingIt() {
        click("export");
        assertThat(windowOf("export-confirm").getModality()).isEqualTo(Modality.NONE);
        assertThat(text("export-lead-in")).contains("lead-in");

        Node shared = node("clock-shared");
        onUi(() -> shared.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "1", KeyCode.DIGIT1, false, false, false, false)));
        assertThat(read(bench.document.edits::undoable)).isEmpty();

        clickAnswer("Cancel");
        onUi(() -> shared.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "1", KeyCode.DIGIT1, false, false, false, false)));
        assertThat(read(bench.document.edits::undoable).orElseThrow()).startsWith("Clock of A");
    }

    @Test
    void fortyColumnsFitASmallScreenWithoutScrollingSideways() throws IOException {
        String header = IntStream.range(0, 40).mapToObj(cell -> "value_" + cell).collect(Collectors.joining(","));
        open(Files.writeString(folder.resolve("wide.csv"), header + "\n" + ("1,".repeat(39) + "1\n").repeat(9)));

        Stage dialog = windowOf("columns-open");
        assertThat(read(dialog::getWidth)).isLessThan(1280);
        assertThat(read(dialog::getHeight)).isLessThan(680);
        assertThat(pointIn("column-39", 128, 0).getX()).isLessThan(read(() -> dialog.getX() + dialog.getWidth()));

        click("column-3");
        press(KeyCode.ESCAPE);
        assertThat(read(dialog::isShowing)).isTrue();
        press(KeyCode.ESCAPE);
        assertThat(read(dialog::isShowing)).isFalse();
    }

    @Test
    void aSwitchShowsTheCodeOfTheBugThatIsOnForTheChosenEngine() {
        click("switch-code-interpolator");
        assertThat(windowOf("copy-wide-0").getTitle()).isEqualTo("Stale segment at rest");
        clickAnswer("Close");

        onUi(() -> {
            bench.adviceEngine.choose(Engine.UNITY);
            bench.document.set(Side.A, Setting.CLOCK, ClockKind.FRAME_DELTA);
        });
        click("switch-code-clock");
        click("copy-wide-0");

        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo(Advice.of(Cause.CONSTANT_ALPHA, Engine.UNITY)
                                .code()
                                .get(0)
                                .fixed() + "\n");
    }

    @Test
    void rowsThatNeedAnotherColumnBringUpTheDialogAndNameNoFlag() throws IOException {
        open(Files.writeString(
                folder.resolve("two.csv"),
                IntStream.range(0, 120)
                        .mapToObj(
                                row -> (row - row % 2) / 100.0 + "," + (row % 2 == 0 ? "hero," : "bat,") + row * 0.125)
                        .collect(Collectors.joining("\n", "time,who,x\n", "\n"))));
        assertThat(read(() -> bench.messages.current().getValue().text()))
                .contains("the Columns dialog")
                .doesNotContain("--");

        click("column-1");
        click("holds-group-actor");
        click("holds-actor");
        click("columns-open");

        assertThat(read(() -> bench.snapshot().getValue().recording(Side.A).tracks()))
                .hasSize(2);
    }

    @Test
    void everyBugHasItsCode() {
        assertThat(Bug.values())
                .allSatisfy(bug -> assertThat(Advice.of(Cause.valueOf(bug.name()), Engine.PLAIN)
                                .code())
                        .isNotEmpty());
    }

    @Test
    void anErrorInAnyFieldNamesItsLabel() {
        Set<String> tried = new HashSet<>();
        for (String panel : InitialView.PANELS) {
            onUi(() -> bench.view.panel.set(panel));
        }
        settle();
        for (TextField field :
                read(() -> robot.lookup(".side-panel.left .text-field").queryAllAs(TextField.class))) {
            String message = read(() -> {
                field.setText("x");
                field.fireEvent(new ActionEvent());
                return bench.messages.current().getValue().text();
            });
            assertThat(message).as(field.getId()).matches("[A-Z].* must be .*not \"x\".*");
            tried.add(message);
        }
        assertThat(tried).hasSizeGreaterThan(20);
    }
}
