package lerpscope.ui.controls;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.settings.Domain;
import lerpscope.settings.Millis;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.scene.NumberFormat;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.scene.Lengths;
import lerpscope.ui.model.scene.NumberEntry;
import lerpscope.ui.model.tuning.HitstopTuning;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.Widgets;

/** The fields and sliders of the hitstop panel. A slider covers the usual values, and its field takes any. */
final class HitstopControls {
    private static final double SLIDER_MILLIS = 300;
    private static final double SLIDER_UNITS = 0.5;
    private static final double UNITS_STEP = 0.01;

    private final OpenDocument document;
    private final Lengths lengths;
    private final HitstopTuning tuning;

    HitstopControls(OpenDocument document, Lengths lengths, HitstopTuning tuning) {
        this.document = document;
        this.lengths = lengths;
        this.tuning = tuning;
    }

    private static String id(Setting<?> setting, Side side) {
        return setting.name() + "-" + Domain.Choice.word(side);
    }

    <C extends Control> C enabledIfTaken(C control, Setting<?> setting, Side side) {
        Widgets.watch(() -> control.setDisable(!document.source().getValue().takes(side, setting)), document.source());
        return control;
    }

    /** A field that is left empty follows the light hit, whose length it shows greyed. */
    EntryField timeField(String label, Setting<?> setting, Side side) {
        EntryField field = new EntryField(
                id(setting, side) + "-field",
                () -> tuning.text(setting, side),
                typed -> tuning.enter(label, setting, side, typed));
        Widgets.watch(
                () -> {
                    field.refresh();
                    field.setPromptText(
                            setting.domain() instanceof Millis.OrSame ? tuning.text(Setting.HITSTOP_MS, side) : "");
                    field.setAccessibleText(label + " in " + side + ", " + tuning.unit());
                },
                document.source(),
                tuning.inFrames);
        String help = setting.help().replace("; \"same\" follows hitstop-ms.", ". Left empty, it follows Light.");
        return enabledIfTaken(
                Widgets.explained(Widgets.styled(field, "number"), help + " 6f is six frames."), setting, side);
    }

    Node timeSliders(String label, Setting<Double> setting) {
        return forEachSide(label, setting, tuning::unit, side -> {
            Slider slider = slider(label, setting, side, SLIDER_MILLIS, tuning::rounded);
            Widgets.watch(
                    () -> slider.setBlockIncrement(tuning.inFrames.get() ? Millis.ofFrames(1) : 5), tuning.inFrames);
            return new Node[] {slider, timeField(label, setting, side)};
        });
    }

    Node shakeSliders(String label, Setting<Double> setting) {
        return forEachSide(label, setting, () -> lengths.unit().getValue().name(), side -> {
            Slider slider = slider(label, setting, side, SLIDER_UNITS, units -> Math.rint(units * 100) / 100);
            slider.setBlockIncrement(UNITS_STEP);
            NumberEntry entry = lengths.entry(label, NumberFormat.Quantity.LENGTH, setting, side);
            EntryField field =
                    Widgets.styled(new EntryField(id(setting, side) + "-field", entry::text, entry::enter), "number");
            field.setAccessibleText(label + " in " + side);
            Widgets.watch(field::refresh, document.source(), lengths.unit());
            return new Node[] {slider, enabledIfTaken(Widgets.explained(field, entry.help()), setting, side)};
        });
    }

    private Node forEachSide(String label, Setting<?> setting, Supplier<String> unit, Function<Side, Node[]> controls) {
        Label caption = new Label();
        Widgets.watch(() -> caption.setText(label + ", " + unit.get()), tuning.inFrames, lengths.unit());
        HBox sides = Widgets.row();
        for (Side side : Side.values()) {
            HBox half = Widgets.growing(Widgets.row(Widgets.rigid(Widgets.label(side.name(), "column-head"))));
            half.getChildren().addAll(controls.apply(side));
            half.setSpacing(2);
            half.setPrefWidth(0);
            sides.getChildren().add(Widgets.styled(half, Widgets.sideClass(side)));
        }
        return ControlRows.onlyIfTaken(
                document, setting, Widgets.styled(new VBox(1, caption, sides), "hitstop-sliders"));
    }

    private Slider slider(String label, Setting<Double> setting, Side side, double most, DoubleUnaryOperator rounded) {
        Slider slider = Widgets.explained(Widgets.growing(new Slider(0, most, 0)), setting.help());
        slider.setId(id(setting, side) + "-slider");
        slider.setAccessibleText(label + " in " + side);
        slider.setMinWidth(0);
        Supplier<Double> shown = () -> Math.min(most, document.settings(side).get(setting));
        Widgets.watch(() -> slider.setValue(shown.get()), document.source());
        slider.valueProperty().addListener((property, was, is) -> {
            if (is.doubleValue() != shown.get()) {
                tuning.change(side, settings -> settings.with(setting, rounded.applyAsDouble(is.doubleValue())));
            }
        });
        return enabledIfTaken(slider, setting, side);
    }
}
