package lerpscope.ui.model.view;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.recording.Engine;
import lerpscope.recording.EngineLabel;
import lerpscope.settings.Side;

/** The engine in whose terms fixes are given. A file that names one sets it, and the user may choose another. */
public final class AdviceEngine {
    private final ObjectProperty<Engine> engine;

    public AdviceEngine(ObservableValue<ComparisonSnapshot> snapshot) {
        engine = new SimpleObjectProperty<>(labelOf(snapshot.getValue()).engine());
        snapshot.addListener((property, was, is) -> {
            boolean isAnotherFile = !is.source().name().equals(was.source().name())
                    || !labelOf(is).equals(labelOf(was));
            if (isAnotherFile && !labelOf(is).isEmpty()) {
                engine.set(labelOf(is).engine());
            }
        });
    }

    private static EngineLabel labelOf(ComparisonSnapshot snapshot) {
        return snapshot.recording(Side.A).madeWith();
    }

    public ObservableValue<Engine> value() {
        return engine;
    }

    public void choose(Engine chosen) {
        engine.set(chosen);
    }
}
