package lerpscope.ui.inspect;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.Playhead;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.ReadoutRow;
import lerpscope.ui.widgets.FixedSizePane;
import lerpscope.ui.widgets.Fold;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** The right panel. */
public final class InspectPanel extends BorderPane {
    public InspectPanel(Workbench bench, FrameLoop loop, BooleanProperty numbersShown) {
        getStyleClass().addAll("side-panel", "right");
        VBox content = new VBox(
                8,
                new FindingsPane(bench),
                new Fold(
                        "fold-frame",
                        "This frame's numbers",
                        "Shows the selected actor's tick, α, position and lag on the frame at the playhead.",
                        numbersShown,
                        () -> numbers(bench.snapshot(), loop)));
        content.setPadding(new Insets(12));
        ScrollPane scroller = Widgets.scrolling(content);
        content.minHeightProperty().bind(scroller.heightProperty().subtract(2));
        setCenter(scroller);
    }

    private static Node numbers(ObservableValue<ComparisonSnapshot> snapshot, FrameLoop loop) {
        Label heading = Widgets.label("", "heading");
        SideTable frame = new SideTable("frame", 42);
        ObservableValue<Function<Playhead, List<ReadoutRow>>> readouts = snapshot.map(ReadoutRow::ofFrames);
        Widgets.watch(
                () -> {
                    heading.setText(snapshot.getValue().charts().actorName());
                    frame.show(readouts.getValue().apply(loop.readoutPlayhead.get()));
                },
                readouts,
                loop.readoutPlayhead);
        return new VBox(heading, new FixedSizePane(frame));
    }
}
