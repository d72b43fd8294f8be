package lerpscope.ui.model.scene;

import java.util.function.DoubleConsumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.settings.Domain;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.scene.NumberFormat;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.preferences.UserPreferences;

/** Whether a scene's lengths are entered and read in units, or in the pixels of the designer's game. */
public final class Lengths {
    private static final String PREFERENCE = "lengths";

    public final BooleanProperty inPixels = new SimpleBooleanProperty();

    private final OpenDocument document;
    private final Messages messages;
    private final ObservableValue<LengthUnit> unit;

    public Lengths(OpenDocument document, Messages messages) {
        this.document = document;
        this.messages = messages;
        // A game's recording is in that game's own numbers already.
        unit = Bindings.createObjectBinding(
                () -> document.setup()
                        .filter(setup -> inPixels.get())
                        .map(setup -> LengthUnit.pixels(setup.a().get(Setting.PIXELS_PER_UNIT)))
                        .orElse(LengthUnit.UNITS),
                inPixels,
                document.source());
    }

    public ObservableValue<LengthUnit> unit() {
        return unit;
    }

    /** For a setting whose domain is a range. Setting something for B alone brings B on screen. */
    public NumberEntry entry(String label, NumberFormat.Quantity quantity, Setting<Double> setting, Side side) {
        return new NumberEntry(
                this,
                new NumberFormat(label, quantity, (Domain.Range) setting.domain()),
                setting.help().replace(", in units", "").replace("this many units", "this"),
                () -> document.settings(side).get(setting),
                value -> {
                    document.bringOnScreen(side);
                    document.set(side, setting, value);
                });
    }

    boolean enter(String typed, NumberFormat format, DoubleConsumer change) {
        return messages.attempt(() -> change.accept(format.read(typed, unit.getValue())));
    }

    /** The game's scale, which is set for A and B alike. */
    public NumberEntry scale() {
        NumberEntry ofA = entry("Pixels in one unit", NumberFormat.Quantity.PLAIN, Setting.PIXELS_PER_UNIT, Side.A);
        return new NumberEntry(
                this,
                ofA.format(),
                "How many of your game's pixels make one unit, or floor tile.",
                ofA.value(),
                scale -> document.edits.asOneStep(() -> {
                    document.set(Side.A, Setting.PIXELS_PER_UNIT, scale);
                    document.set(Side.B, Setting.PIXELS_PER_UNIT, scale);
                }));
    }

    public void keepIn(UserPreferences preferences) {
        inPixels.set(preferences.text(PREFERENCE).equals("pixels"));
        inPixels.addListener((property, was, is) -> preferences.keep(PREFERENCE, is ? "pixels" : "units"));
    }
}
