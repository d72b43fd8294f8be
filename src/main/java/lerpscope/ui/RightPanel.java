package lerpscope.ui;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import lerpscope.ui.inspect.InspectPanel;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.scene.ScenePanel;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** Findings in Measure, and the scene in the other views. A game's recording has no scene, and keeps its findings. */
final class RightPanel extends StackPane {
    /** Made when it is first shown, to keep the start quick. */
    private @Nullable Node scenePanel;

    RightPanel(Workbench bench, FrameLoop loop) {
        Node findings = new InspectPanel(bench, loop);

        Widgets.watch(
                () -> {
                    boolean editing = bench.view.mode.get() != WindowMode.MEASURE
                            && bench.setup().isPresent();
                    if (editing && scenePanel == null) {
                        scenePanel = new ScenePanel(bench.document, bench.scene, bench.lengths);
                    }
                    Node shown = editing ? scenePanel : findings;
                    if (!getChildren().contains(shown)) {
                        getChildren().setAll(shown);
                    }
                },
                bench.view.mode,
                bench.source());
    }
}
