package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import lerpscope.analysis.Selection;
import lerpscope.document.SimulatedSource;
import lerpscope.recording.ActorKind;
import lerpscope.recording.HitKind;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.scene.ActorNumber;
import lerpscope.setup.scene.StepNumber;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.simulation.world.ScriptStep;
import lerpscope.simulation.world.ScriptStep.Verb;
import lerpscope.ui.model.scene.ActorDrag;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.model.scene.ScriptEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneEditorTest {
    private final ModelFixture app = new ModelFixture("fight");
    private final Workbench bench = app.bench;
    private final SceneEditor scene = bench.scene;
    private final ScriptEditor script = scene.script;

    @AfterEach
    void close() throws Exception {
        app.close();
    }

    private List<String> targetsOf(String actor) {
        return app.actor(actor).script().stream()
                .map(ScriptStep::target)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    @Test
    void stepsAndTheChartsFollowARenamedActor() {
        scene.select("brute");
        assertThat(scene.rename(" ogre \"Ω\" ")).isTrue();
        app.settle();
        assertThat(targetsOf("player")).hasSize(3).containsOnly("ogre \"Ω\"");
        assertThat(scene.selected().getValue()).isEqualTo("ogre \"Ω\"");
        assertThat(bench.snapshot().getValue().charts().actorName()).isEqualTo("ogre \"Ω\"");
        bench.document.edits.undo();
        assertThat(scene.selected().getValue()).isEqualTo("brute");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "   ", "player"})
    void aNameThatIsBlankOrTakenIsRefused(String name) {
        String before = app.file();
        scene.select("brute");
        assertThat(scene.rename(name)).isFalse();
        assertThat(app.message()).startsWith("Name must");
        assertThat(app.file()).isEqualTo(before);
    }

    @Test
    void removingAnActorTakesTheStepsAimedAtItAndSaysSo() {
        scene.select("brute");
        scene.remove();
        assertThat(app.actorNames()).containsExactly("player", "runner");
        assertThat(targetsOf("player")).isEmpty();
        assertThat(app.message()).startsWith("Removed brute, with player's steps that were aimed at it.");
        assertThat(scene.selected().getValue()).isEqualTo("runner");
    }

    @Test
    void theTakeGoesWithThePlayerAndComesBackWithIt() {
        bench.document.change(new SimulatedSource(
                app.setup().withInputs(List.of(new PlayerInput(1, Set.of(PlayerInput.Key.BLINK))))));
        scene.select("player");
        scene.remove();
        assertThat(app.setup().inputs()).isEmpty();
        assertThat(app.message()).contains("the take played by hand");
        bench.document.edits.undo();
        assertThat(app.setup().inputs()).hasSize(1);
    }

    @Test
    void playingByHandAddsNoSecondActorCalledPlayer() {
        scene.select("player");
        scene.remove();
        scene.rename("player");
        assertThat(app.setup().scenario().withPlayer().definitions())
                .extracting(actor -> actor.name())
                .containsExactly("player", "runner", "player 2");
    }

    @Test
    void aMutedActorIsNotDrawnAndTheLastOneCannotBeMuted() {
        scene.select("brute");
        scene.mute("brute", true);
        scene.mute("runner", true);
        scene.mute("player", true);
        assertThat(app.message()).startsWith("A scene needs one actor");
        app.settle();
        assertThat(bench.snapshot().getValue().recording(Side.A).tracks())
                .extracting(Track::name)
                .containsExactly("player");
        assertThat(scene.selected().getValue()).isEqualTo("brute");
    }

    @Test
    void aDragMovesTheWholeRouteAsOneStep() {
        String before = app.file();
        ActorDrag drag = scene.beginDrag("runner").orElseThrow();
        drag.moveBy(new Vec(0.3, 0));
        drag.moveBy(new Vec(1.111, -0.5));
        assertThat(app.actor("runner").at()).isEqualTo(new Vec(-2.9, -2.1));
        assertThat(app.actor("runner").script())
                .extracting(ScriptStep::to)
                .containsExactly(new Vec(3.1, -2.1), new Vec(-2.9, -2.1));
        assertThat(bench.document.edits.undoable()).contains("moving runner");
        bench.document.edits.undo();
        assertThat(app.file()).isEqualTo(before);
        assertThat(scene.beginDrag("brute-2")).isPresent();
        assertThat(scene.beginDrag("bolt-1")).isEmpty();
    }

    @Test
    void aNewMonsterCanBeGivenAHeavyAttackThatLands() {
        scene.select("player");
        scene.add(ActorKind.MONSTER);
        script.add(Verb.ATTACK, true);
        script.setRepeating(false);
        app.settle();
        assertThat(bench.snapshot()
                        .getValue()
                        .recording(Side.A)
                        .history()
                        .fight()
                        .hits())
                .filteredOn(hit -> hit.attacker().equals("monster"))
                .singleElement()
                .matches(hit -> hit.kind() == HitKind.HEAVY && hit.victim().equals("player"));
        assertThat(bench.source().getValue().command(Side.A, Selection.ALL))
                .as("no file holds the scene yet")
                .isEmpty();
    }

    @Test
    void aStepIsAddedAfterTheSelectedOneAndTheSelectionMovesWithIt() {
        scene.select("runner");
        script.select(0);
        script.add(Verb.WAIT, false);
        script.moveTo(2);
        script.moveTo(3);
        assertThat(script.steps()).extracting(ScriptStep::verb).containsExactly(Verb.WALK, Verb.WALK, Verb.WAIT);
        script.remove();
        assertThat(script.steps()).extracting(ScriptStep::verb).containsExactly(Verb.WALK, Verb.WALK);
        assertThat(script.selectedIndex()).isEqualTo(1);
    }

    @Test
    void thePlayersBlinkIsYourMoveUntilItIsGivenItsOwnDistance() {
        scene.select("player");
        script.add(Verb.BLINK, false);
        int blink = script.steps().size() - 1;
        script.mainEntry(blink).orElseThrow().enter("6");
        assertThat(bench.settings(Side.B).get(Setting.BLINK_DISTANCE)).isEqualTo(6);
        script.setFollowingSettings(blink, false);
        assertThat(script.mainEntry(blink).orElseThrow().text()).isEqualTo("6");
        script.mainEntry(blink).orElseThrow().enter("3");
        script.entry(blink, StepNumber.DIRECTION).orElseThrow().enter("270");
        assertThat(script.steps().get(blink).distance()).isEqualTo(3);
        assertThat(script.steps().get(blink).to()).isEqualTo(new Vec(0, -1));
        assertThat(bench.settings(Side.A).get(Setting.BLINK_DISTANCE)).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"320, 5", "'320 px/s', 5", "'3,2', 0.05", "' 1e2 ', 1.5625"})
    void aSpeedIsEnteredInPixelsAndHeldInUnits(String typed, double units) {
        bench.lengths.scale().enter("64");
        bench.lengths.inPixels.set(true);
        scene.select("runner");
        assertThat(script.mainEntry(0).orElseThrow().text()).isEqualTo("192");
        assertThat(script.mainEntry(0).orElseThrow().enter(typed)).isTrue();
        assertThat(script.steps().get(0).speed()).isEqualTo(units);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "fast", "0", "-3", "NaN", "1e400", "1,500"})
    void aBadValueNamesItsFieldAndChangesNothing(String typed) {
        String before = app.file();
        scene.select("runner");
        assertThat(script.mainEntry(0).orElseThrow().enter(typed)).isFalse();
        assertThat(app.message())
                .startsWith("Walk must be a number from 0.001 to 1000000 units/s, not \"" + typed + "\"");
        assertThat(app.file()).isEqualTo(before);
        assertThat(bench.document.edits.undoable()).isEmpty();
    }

    @Test
    void aSceneThatCannotBeDrawnIsTakenBack() {
        scene.select("player");
        scene.mute("brute", true);
        scene.mute("runner", true);
        app.settle();
        String before = app.file();
        scene.entry(ActorNumber.SPAWN).orElseThrow().enter("100");
        app.settle();
        assertThat(app.message()).startsWith("No actor appears");
        assertThat(app.file()).isEqualTo(before);
    }
}
