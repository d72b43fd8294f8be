package lerpscope.ui.inspect;

import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.Playhead;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.ReadoutRow;
import lerpscope.ui.widgets.FixedSizePane;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** The right panel. */
public final class InspectPanel extends BorderPane {
    public InspectPanel(Workbench bench, FrameLoop loop) {
        getStyleClass().addAll("side-panel", "right");
        Label heading = Widgets.label("", "heading");
        SideTable frame = new SideTable("frame", 42);
        ObservableValue<Function<Playhead, List<ReadoutRow>>> readouts =
                bench.snapshot().map(ReadoutRow::ofFrames);
        Widgets.watch(
                () -> {
                    ComparisonSnapshot snapshot = bench.snapshot().getValue();
                    heading.setText("THIS FRAME: " + snapshot.charts().actorName());
                    frame.show(readouts.getValue().apply(loop.readoutPlayhead.get()));
                },
                readouts,
                loop.readoutPlayhead);
        VBox content = new VBox(12, new FindingsPane(bench), new VBox(heading, new FixedSizePane(frame)));
        content.setPadding(new Insets(12));
        ScrollPane scroller = Widgets.scrolling(content);
        content.minHeightProperty().bind(scroller.heightProperty().subtract(2));
        setCenter(scroller);
    }
}
