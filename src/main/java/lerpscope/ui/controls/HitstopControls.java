package lerpscope.ui.controls;

import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.paint.raster.AxisScales;
import lerpscope.presentation.PerHit;
import lerpscope.recording.HitKind;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Millis;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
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
    private static final double SHAKE_STEPS = 50;

    private final OpenDocument document;
    private final Lengths lengths;
    private final HitstopTuning tuning;

    /** The length in what is open that stands for one unit of a scene. */
    private final ObservableValue<Double> sceneUnit;

    /** A slider that is being set from the document must not write back to it. */
    private boolean isRefreshing;

    HitstopControls(OpenDocument document, Lengths lengths, HitstopTuning tuning, ObservableValue<Double> sceneUnit) {
        this.sceneUnit = sceneUnit;
        this.document = document;
        this.lengths = lengths;
        this.tuning = tuning;
    }

    private static String id(Setting<?> setting, Side side) {
        return setting.name() + "-" + Domain.Choice.word(side);
    }

    /** A game's own drawing takes no values, so A's controls are left out for it. */
    <N extends Node> N shownIfTaken(N node, Setting<?> setting, Side side) {
        Widgets.watch(() -> Widgets.show(node, document.source().getValue().takes(side, setting)), document.source());
        return node;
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
                            setting.domain() instanceof Domain.OrSame ? tuning.text(Setting.HITSTOP_MS, side) : "");
                    field.setAccessibleText(label + " in " + side + ", " + tuning.unit());
                },
                document.source(),
                tuning.inFrames);
        String help = setting.help().replace("; \"same\" follows hitstop-ms.", ". Left empty, it follows Light.");
        return shownIfTaken(
                Widgets.explained(Widgets.styled(field, "number"), help + " 6f is six frames."), setting, side);
    }

    Node timeSliders(String label, Setting<Double> setting) {
        return forEachSide(label, setting, tuning::unit, side -> {
            Slider slider = slider(
                    label,
                    setting,
                    side,
                    () -> SLIDER_MILLIS,
                    settings -> settings.get(setting),
                    (settings, millis) -> settings.with(setting, tuning.rounded(millis)));
            Widgets.watch(
                    () -> slider.setBlockIncrement(tuning.inFrames.get() ? Millis.ofFrames(1) : 5), tuning.inFrames);
            return new Node[] {slider, timeField(label, setting, side)};
        });
    }

    /** As with the lengths, a field that is left empty follows the light hit. */
    Node shakeSliders(String label, PerHit shake, HitKind kind) {
        Setting<?> setting = shake.setting(kind);
        NumberFormat format = new NumberFormat(label, NumberFormat.Quantity.LENGTH, Setting.SHAKE);
        return forEachSide(label, setting, () -> lengths.unit().getValue().name(), side -> {
            Slider slider = slider(
                    label,
                    setting,
                    side,
                    () -> SLIDER_UNITS * sceneUnit.getValue(),
                    settings -> shake.in(settings, kind),
                    (settings, units) -> shake.with(settings, kind, OptionalDouble.of(roundedShake(units))));
            slider.blockIncrementProperty().bind(slider.maxProperty().divide(SHAKE_STEPS));
            NumberEntry entry = new NumberEntry(
                    lengths,
                    format,
                    setting.help().replaceFirst(", in units;.*", ". Left empty, it follows Light."),
                    () -> shake.in(document.settings(side), kind),
                    units -> tuning.change(side, settings -> shake.with(settings, kind, OptionalDouble.of(units))));
            EntryField field = new EntryField(
                    id(setting, side) + "-field",
                    () -> shake.own(document.settings(side), kind).isPresent() ? entry.text() : "",
                    typed -> {
                        if (typed.isBlank()) {
                            tuning.change(side, settings -> shake.with(settings, kind, OptionalDouble.empty()));
                        }
                        return typed.isBlank() || entry.enter(typed);
                    });
            field.setAccessibleText(setting.label() + " in " + side);
            Widgets.watch(
                    () -> {
                        field.refresh();
                        field.setPromptText(entry.text());
                    },
                    document.source(),
                    lengths.unit());
            return new Node[] {slider, Widgets.explained(Widgets.styled(field, "number"), entry.help())};
        });
    }

    /** To one step of the slider, so that the field keeps a short number. */
    private double roundedShake(double units) {
        double step = AxisScales.step(SLIDER_UNITS * sceneUnit.getValue() / SHAKE_STEPS);
        return Math.min(Setting.SHAKE.max(), Double.parseDouble(Decimals.upTo(Math.rint(units / step) * step, 6)));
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
            shownIfTaken(half, setting, side);
            sides.getChildren().add(Widgets.styled(half, Widgets.sideClass(side)));
        }
        return ControlRows.onlyIfTaken(
                document, setting, Widgets.styled(new VBox(1, caption, sides), "hitstop-sliders"));
    }

    private Slider slider(
            String label,
            Setting<?> setting,
            Side side,
            DoubleSupplier most,
            ToDoubleFunction<Settings> value,
            BiFunction<Settings, Double, Settings> withValue) {
        Slider slider = Widgets.explained(Widgets.growing(new Slider()), setting.help());
        slider.setId(id(setting, side) + "-slider");
        slider.setAccessibleText(label + " in " + side);
        slider.setMinWidth(0);
        Widgets.watch(
                () -> {
                    isRefreshing = true;
                    slider.setMax(most.getAsDouble());
                    slider.setValue(value.applyAsDouble(document.settings(side)));
                    isRefreshing = false;
                },
                document.source(),
                sceneUnit);
        slider.valueProperty().addListener((property, was, is) -> {
            if (!isRefreshing) {
                tuning.change(side, settings -> withValue.apply(settings, is.doubleValue()));
            }
        });
        return slider;
    }
}
