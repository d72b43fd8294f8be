package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import lerpscope.document.SimulatedSource;
import lerpscope.io.setup.SetupFile;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.setup.scene.ActorNumber;
import lerpscope.setup.scene.StepNumber;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.simulation.world.ScriptStep.Verb;
import lerpscope.simulation.world.World;
import lerpscope.ui.model.scene.ActorDrag;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.model.scene.ScriptEditor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded runs of every kind of edit, with good and bad values. */
class RandomEditsTest {
    private static final int EDITS = 150;
    private static final List<String> NUMBERS =
            List.of("0", "-0", "1", "2", "3", "0.1", "2,5", "-7.25", "90", "0.001", "1e-9", "1e99", "abc", "");
    private static final List<String> NAMES =
            List.of("player", "brute", "slime-1", "bolt", "a \"b\" \\ #c", "騎士", "=1+1", " padded ", "");

    @ParameterizedTest
    @CsvSource({"fight, 1", "fight, 2", "teleport, 3", "walk, 4", "arena, 5", "arena, 6", "floors, 7"})
    void anyRunOfEditsIsUndoneAndRedoneFileByFileAndEachSceneReopensTheSame(String scenario, long seed)
            throws Exception {
        try (ModelFixture app = new ModelFixture(scenario)) {
            Random random = new Random(seed);
            List<String> files = new ArrayList<>(List.of(app.file()));
            app.bench.document.set(Side.A, Setting.SECONDS, 2.0);
            files.add(app.file());
            for (int edit = 0; edit < EDITS; edit++) {
                edit(app, random);
                String file = app.file();
                if (!file.equals(files.get(files.size() - 1))) {
                    files.add(file);
                    Setup reopened = SetupFile.parse(file, "edited.toml").inWindow();
                    assertThat(reopened.withOrigin(app.setup().origin())).isEqualTo(app.setup());
                    assertThat(World.simulate(reopened.scenario(), reopened.inputs(), reopened.a())
                                    .actors())
                            .extracting(log -> log.name())
                            .doesNotHaveDuplicates();
                }
            }
            assertThat(files).hasSizeGreaterThan(EDITS / 3);

            for (int version = files.size() - 2; version >= 0; version--) {
                app.bench.document.edits.undo();
                assertThat(app.file()).isEqualTo(files.get(version));
            }
            assertThat(app.bench.document.edits.undoable()).isEmpty();
            assertThat(app.documents.saving.isEdited()).isFalse();
            for (String file : files.subList(1, files.size())) {
                app.bench.document.edits.redo();
                assertThat(app.file()).isEqualTo(file);
            }
        }
    }

    private static void edit(ModelFixture app, Random random) {
        Workbench bench = app.bench;
        SceneEditor scene = bench.scene;
        ScriptEditor script = scene.script;
        scene.select(pick(random, app.actorNames()));
        script.select(random.nextInt(script.steps().size() + 2) - 1);
        int step = script.selectedIndex();
        List<String> keys =
                script.step(step).map(selected -> selected.verb().keys()).orElse(List.of());
        String number = pick(random, NUMBERS);
        bench.lengths.inPixels.set(random.nextBoolean());
        switch (random.nextInt(18)) {
            case 0 -> scene.add(random.nextBoolean() ? ActorKind.MONSTER : ActorKind.PLAYER);
            case 1 -> scene.duplicate();
            case 2 -> scene.remove();
            case 3 -> scene.mute(scene.selected().getValue(), random.nextBoolean());
            case 4 -> scene.rename(pick(random, NAMES));
            case 5 -> {
                ActorDrag drag = scene.beginDrag(scene.selected().getValue()).orElseThrow();
                drag.moveBy(new Vec(random.nextGaussian(), random.nextGaussian()));
                drag.moveBy(new Vec(random.nextGaussian(), random.nextGaussian()));
            }
            case 6 -> scene.entry(pick(random, List.of(ActorNumber.values()))).ifPresent(entry -> entry.enter(number));
            case 7, 8 -> script.add(pick(random, List.of(Verb.values())), random.nextBoolean());
            case 9 -> script.remove();
            case 10 -> script.moveTo(random.nextInt(6) - 1);
            case 11, 12 ->
                script.step(step)
                        .map(selected -> StepNumber.of(selected.verb()))
                        .filter(numbers -> !numbers.isEmpty())
                        .flatMap(numbers -> script.entry(step, pick(random, numbers)))
                        .ifPresent(entry -> entry.enter(number));
            case 13 -> {
                if (keys.contains("heavy")) {
                    script.setHeavy(step, random.nextBoolean());
                } else if (keys.contains("distance")) {
                    script.setFollowingSettings(step, random.nextBoolean());
                } else if (keys.contains("target") && !script.targets().isEmpty()) {
                    script.setTarget(step, pick(random, script.targets()));
                }
            }
            case 14 -> script.setRepeating(random.nextBoolean());
            case 15 -> bench.lengths.scale().enter(number);
            case 16 ->
                bench.document.change(
                        pick(random, List.of(Side.values())),
                        settings -> settings.withText(Setting.HITSTOP_MS, number));
            default ->
                bench.document.edits.asOneStep(() -> bench.document.change(new SimulatedSource(app.setup()
                        .withInputs(List.of(new PlayerInput(random.nextInt(2), Set.of(PlayerInput.Key.DASH)))))));
        }
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
