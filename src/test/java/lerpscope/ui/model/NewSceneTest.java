package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.prefs.BackingStoreException;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.io.setup.SetupFile;
import lerpscope.paint.game.TrackingCamera;
import lerpscope.recording.Points;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.simulation.world.ScriptStep;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewSceneTest {
    private final ModelFixture model = new ModelFixture("walk");
    private final Workbench bench = model.bench;

    @BeforeEach
    void startANewScene() {
        model.documents.newScene();
        model.settle();
    }

    @AfterEach
    void close() throws BackingStoreException {
        model.close();
    }

    @Test
    void itHasAPlayerWhoseFirstBlinkAndDashStayInView() {
        assertThat(model.actorNames()).containsExactly("player");
        assertThat(model.title()).isEqualTo("Untitled");

        bench.scene.script.add(ScriptStep.Verb.BLINK, false);
        bench.scene.script.add(ScriptStep.Verb.DASH, false);
        model.settle();

        Points drawn =
                bench.snapshot().getValue().recording(Side.A).tracks().get(0).drawn();
        assertThat(Indexes.largest(0, drawn.size(), sample -> drawn.get(sample).length()))
                .isBetween(1.0, TrackingCamera.SPAN.x() / 2);
    }

    @Test
    void aDistanceThatWasChosenStays() {
        bench.document.set(Side.A, Setting.BLINK_DISTANCE, 30.0);

        bench.scene.script.add(ScriptStep.Verb.BLINK, false);

        assertThat(bench.settings(Side.A).get(Setting.BLINK_DISTANCE)).isEqualTo(30);
    }

    @Test
    void onceSavedItGoesByItsFilesName(@TempDir Path folder) {
        model.chosenFiles.add(folder.resolve("boss room.toml"));
        model.documents.saving.save(() -> {});
        model.settle();

        assertThat(bench.source().getValue().name()).isEqualTo("boss room");
        assertThat(SetupFile.read(folder.resolve("boss room.toml"))
                        .setup()
                        .scenario()
                        .name())
                .isEqualTo("boss room");
        assertThat(model.title()).isEqualTo("boss room.toml");
    }

    @Test
    void aLoneBlinkComesAfterAWait() {
        bench.scene.script.add(ScriptStep.Verb.BLINK, false);

        assertThat(bench.scene.script.steps())
                .extracting(ScriptStep::verb)
                .containsExactly(ScriptStep.Verb.WAIT, ScriptStep.Verb.BLINK);
    }
}
