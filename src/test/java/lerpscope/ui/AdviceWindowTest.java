package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.input.Clipboard;
import lerpscope.recording.Engine;
import org.junit.jupiter.api.Test;

class AdviceWindowTest extends WindowFixture {
    private Path platformerMadeWith(String engine) throws IOException {
        List<String> rows = Files.readAllLines(Path.of("fixtures/recordings/godot-platformer.csv"));
        return Files.write(
                folder.resolve(engine + ".csv"),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> rows.get(row) + "," + (row == 0 ? "engine" : engine))
                        .toList());
    }

    @Test
    void aCardGivesTheFixForTheFilesEngineUntilAnotherIsChosen() throws IOException {
        open(platformerMadeWith("godot"));
        assertThat(text("advice-no-interpolation-a")).startsWith("Turn on Project");
        click("code-no-interpolation-a");
        ComboBox<?> engines = (ComboBox<?>) node("engine-no-interpolation-a");
        onUi(() -> engines.getSelectionModel().select(engines.getItems().indexOf(Engine.UNITY)));
        assertThat(text("fix-heading-no-interpolation-a")).isEqualTo("FIX IN UNITY");
        assertThat(text("advice-stale-segment-a")).startsWith("Shift");

        open(platformerMadeWith("bevy"));
        clickAnswer("Open alone");
        assertThat(text("fix-heading-no-interpolation-a")).isEqualTo("FIX IN BEVY");
    }

    @Test
    void copyPutsTheFixedLinesOnTheClipboard() throws IOException {
        open(platformerMadeWith("godot"));
        click("code-no-interpolation-a");
        click("copy-no-interpolation-a-1");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo("func _physics_process(delta: float) -> void:\n\tposition += velocity * delta\n");
    }
}
