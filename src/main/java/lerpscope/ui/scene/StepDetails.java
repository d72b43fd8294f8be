package lerpscope.ui.scene;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.settings.Domain;
import lerpscope.setup.scene.ScriptEdits;
import lerpscope.setup.scene.StepNumber;
import lerpscope.simulation.world.ScriptStep;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.model.scene.ScriptEditor;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.Widgets;

/** The rest of the selected step's values. It is as high for every step, so that nothing around it moves. */
final class StepDetails extends VBox {
    private static final double HEIGHT = 80;

    StepDetails(OpenDocument document, SceneEditor scene) {
        super(3);
        setMinHeight(HEIGHT);
        setPrefHeight(HEIGHT);
        ScriptEditor script = scene.script;

        MenuButton target =
                Widgets.explained(Widgets.named("step-target", new MenuButton()), "Whom the step is aimed at.");
        target.setMnemonicParsing(false);
        target.setPrefWidth(130);
        target.setOnShowing(showing -> target.getItems()
                .setAll(script.targets().stream()
                        .map(name -> Widgets.menuItem(
                                "step-target-" + name, name, () -> script.setTarget(script.selectedIndex(), name)))
                        .toList()));
        HBox targetRow = Widgets.row(Widgets.label("Target"), Widgets.gap(), target);
        getChildren().add(targetRow);

        for (StepNumber number : List.of(
                StepNumber.TO_X, StepNumber.TO_Y, StepNumber.DIRECTION, StepNumber.SECONDS, StepNumber.DASH_TIME)) {
            getChildren()
                    .add(EntryField.labelled(
                            scene,
                            "step-" + Domain.Choice.word(number),
                            number.format().label(),
                            () -> script.step(script.selectedIndex())
                                    .filter(step -> StepNumber.of(step.verb()).indexOf(number) > 0)
                                    .flatMap(step -> script.entry(script.selectedIndex(), number))));
        }

        CheckBox follows = Widgets.explained(
                Widgets.named("step-follows", new CheckBox("Same as every blink or dash")),
                "Shares its distance and time with the player's own under Teleport, and with playing by hand.");
        follows.setOnAction(event -> script.setFollowingSettings(script.selectedIndex(), follows.isSelected()));
        Label hint = Widgets.paragraph("", "muted", "small");
        getChildren().addAll(follows, hint);

        Widgets.watch(
                () -> {
                    Optional<ScriptStep> step = script.step(script.selectedIndex());
                    List<String> keys = step.map(shown -> shown.verb().keys()).orElse(List.of());
                    Widgets.show(targetRow, keys.contains("target"));
                    target.setText(step.map(ScriptStep::target).orElse(""));
                    target.setAccessibleText("Target " + target.getText());
                    Widgets.show(follows, keys.contains("distance"));
                    follows.setSelected(
                            step.filter(ScriptEdits::followsSettings).isPresent());
                    hint.setText(
                            step.map(shown -> hint(shown.verb()))
                                    .orElse(
                                            script.steps().isEmpty()
                                                    ? ""
                                                    : "Click a step to see the rest of its values, or drag it to another place."));
                    Widgets.show(hint, !hint.getText().isEmpty());
                },
                document.source(),
                scene.selected(),
                script.selection());
    }

    private static String hint(ScriptStep.Verb verb) {
        return switch (verb) {
            case ATTACK -> "It misses a target that is out of reach. Put a Chase before it to get close.";
            case SHOOT -> "A bolt hurts, and starts no hitstop.";
            case WANDER -> "It goes to a random place within its Spread, which is under Start.";
            case WAIT -> "It stands still.";
            case LOAD -> "The next floor loads, and all but the player start afresh.";
            case DIE -> "It is gone until it respawns, which is set under Start.";
            case WALK, TURN, CHASE, BLINK, DASH -> "";
        };
    }
}
