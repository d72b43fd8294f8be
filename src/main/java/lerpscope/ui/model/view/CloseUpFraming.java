package lerpscope.ui.model.view;

import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.closeup.CloseUp;
import lerpscope.paint.world.ViewPlane;
import lerpscope.settings.Side;

/** Whether Measure's pictures show the selected actor close up, in place of the world or the screen. */
public final class CloseUpFraming {
    public final BooleanProperty shown = new SimpleBooleanProperty();

    private final ObjectProperty<FaultCharts.Seen> seen = new SimpleObjectProperty<>(FaultCharts.Seen.ON_THE_ACTOR);
    private final ObservableValue<Map<Side, CloseUp>> closeUps;

    public CloseUpFraming(ObservableValue<ComparisonSnapshot> snapshot, ObservableValue<ViewPlane> plane) {
        closeUps = Bindings.createObjectBinding(
                () -> shown.get() ? CloseUp.of(snapshot.getValue().charts(), seen.get(), plane.getValue()) : Map.of(),
                shown,
                seen,
                snapshot,
                plane);
    }

    /** Of each side that has the actor; empty while none is shown. */
    public ObservableValue<Map<Side, CloseUp>> closeUps() {
        return closeUps;
    }

    public void show(FaultCharts.Seen where) {
        seen.set(where);
        shown.set(true);
    }

    /** Another actor is first looked at in the world. */
    public void lookAtTheActor() {
        seen.set(FaultCharts.Seen.ON_THE_ACTOR);
    }

    /** Whether A stands over B, which leaves sideways motion the whole width. */
    public boolean isStacked() {
        return closeUps.getValue().values().stream().anyMatch(CloseUp::isSideways);
    }
}
