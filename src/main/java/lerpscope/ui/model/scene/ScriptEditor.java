package lerpscope.ui.model.scene;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.SideCaptions;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.scene.NumberFormat;
import lerpscope.setup.scene.ScriptEdits;
import lerpscope.setup.scene.StepNumber;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.ScriptStep;
import lerpscope.ui.model.document.OpenDocument;

/** The selected actor's steps, the one of them that is selected, and the commands that change them. */
public final class ScriptEditor {
    private static final int NONE = -1;

    private final OpenDocument document;
    private final Lengths lengths;
    private final SceneEditor scene;

    /** It may lie past the end, where it stands for the last step. */
    private final IntegerProperty wanted = new SimpleIntegerProperty(NONE);

    ScriptEditor(OpenDocument document, Lengths lengths, SceneEditor scene) {
        this.document = document;
        this.lengths = lengths;
        this.scene = scene;
    }

    public List<ScriptStep> steps() {
        return scene.actor().map(ActorDefinition::script).orElse(List.of());
    }

    public Optional<ScriptStep> step(int index) {
        List<ScriptStep> steps = steps();
        return index >= 0 && index < steps.size() ? Optional.of(steps.get(index)) : Optional.empty();
    }

    /** Changes when another step is selected. */
    public ObservableValue<Number> selection() {
        return wanted;
    }

    /** -1 where none is selected. */
    public int selectedIndex() {
        return Math.min(wanted.get(), steps().size() - 1);
    }

    public void select(int index) {
        wanted.set(index);
    }

    void selectNone() {
        wanted.set(NONE);
    }

    /** Such as "Walk" or "Attack brute". */
    public static String title(ScriptStep step) {
        return (title(step.verb()) + " " + step.target()).strip();
    }

    public static String title(ScriptStep.Verb verb) {
        return verb == ScriptStep.Verb.LOAD ? "Next floor" : SideCaptions.label(Domain.Choice.word(verb));
    }

    /** Adds a step after the selected one, or else at the end, and selects it. */
    public void add(ScriptStep.Verb verb, boolean heavy) {
        document.edits.asOneStep(() -> {
            // Alone in a script that repeats, it would come on every tick.
            if (steps().isEmpty() && verb.keys().contains("distance")) {
                add(ScriptStep.Verb.WAIT, false);
            }
            int index = selectedIndex() == NONE ? steps().size() : selectedIndex() + 1;
            boolean isFirst = !usesSettingFor(verb);
            if (scene.changeActor(
                    actor -> ScriptEdits.insert(scene.scene().orElseThrow(), actor, index, verb, heavy))) {
                select(index);
                step(index)
                        .filter(added -> isFirst)
                        .flatMap(StepNumber.DISTANCE::followedSetting)
                        .filter(setting -> verb.keys().contains("distance"))
                        .ifPresent(this::keepInView);
            }
        });
    }

    /** Whether a step or a take already blinks or dashes as far as the settings say. */
    private boolean usesSettingFor(ScriptStep.Verb verb) {
        return document.setup().filter(setup -> !setup.inputs().isEmpty()).isPresent()
                || scene.actors().stream()
                        .flatMap(actor -> actor.script().stream())
                        .anyMatch(step -> step.verb() == verb && ScriptEdits.followsSettings(step));
    }

    /** The default blink and dash cross the view several times. A distance that the designer has chosen stays. */
    private void keepInView(Setting<Double> distance) {
        if (document.settings(Side.A).get(distance).equals(distance.defaultValue())) {
            document.set(Side.A, distance, ScriptEdits.NEW_DISTANCE);
        }
    }

    public void remove() {
        int index = selectedIndex();
        if (index >= 0) {
            scene.changeActor(actor -> ScriptEdits.remove(actor, index));
        }
    }

    /** Moves the selected step to another place in the list, if there is such a place. */
    public void moveTo(int index) {
        int from = selectedIndex();
        if (from != NONE
                && step(index).isPresent()
                && scene.changeActor(actor -> ScriptEdits.move(actor, from, index))) {
            select(index);
        }
    }

    public void setRepeating(boolean repeats) {
        scene.changeActor(actor -> actor.isAttached() ? actor : ScriptEdits.repeating(actor, repeats));
    }

    /** The number that matters most to a step, if it has any. */
    public Optional<NumberEntry> mainEntry(int index) {
        return step(index)
                .flatMap(step -> StepNumber.of(step.verb()).stream().findFirst())
                .flatMap(number -> entry(index, number));
    }

    /** Empty where the step has no such number. One that follows a setting shows and changes that setting. */
    public Optional<NumberEntry> entry(int index, StepNumber number) {
        return step(index)
                .filter(step -> StepNumber.of(step.verb()).contains(number))
                .map(step -> {
                    NumberFormat format = number.format();
                    boolean isMain = StepNumber.of(step.verb()).get(0) == number;
                    String label = isMain ? title(step.verb()) : format.label();
                    NumberFormat.Quantity ofSetting =
                            number == StepNumber.DASH_TIME ? NumberFormat.Quantity.MILLIS : format.quantity();
                    return number.followedSetting(step)
                            .map(setting -> lengths.entry(label, ofSetting, setting, Side.A))
                            .orElseGet(() -> new NumberEntry(
                                    lengths,
                                    new NumberFormat(label, format.quantity(), format.range()),
                                    number.help(),
                                    () -> number.in(step),
                                    value -> change(index, now -> number.set(now, value))));
                });
    }

    public List<String> targets() {
        return scene.actor().stream()
                .flatMap(actor -> ScriptEdits.targets(scene.scene().orElseThrow(), actor).stream())
                .map(ActorDefinition::name)
                .toList();
    }

    public void setTarget(int index, String target) {
        change(index, step -> ScriptEdits.aimedAt(step, target));
    }

    public void setHeavy(int index, boolean heavy) {
        change(index, step -> ScriptEdits.weighted(step, heavy));
    }

    public void setFollowingSettings(int index, boolean follows) {
        change(index, step -> ScriptEdits.followingSettings(step, follows, document.settings(Side.A)));
    }

    private void change(int index, UnaryOperator<ScriptStep> edit) {
        scene.changeActor(actor -> ScriptEdits.change(actor, index, edit));
    }
}
