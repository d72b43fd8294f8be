package lerpscope.ui.model.scene;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import lerpscope.setup.scene.NumberFormat;

/** One number of the set-up, as a field shows and takes it in the designer's own lengths. */
public record NumberEntry(
        Lengths lengths, NumberFormat format, String help, DoubleSupplier value, DoubleConsumer change) {
    public String text() {
        return format.write(value.getAsDouble(), lengths.unit().getValue());
    }

    public String unit() {
        return format.unit(lengths.unit().getValue());
    }

    /** Takes what was typed, and tells whether it could. If not, the window says why. */
    public boolean enter(String typed) {
        return lengths.enter(typed, format, change);
    }
}
