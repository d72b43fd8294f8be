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
        getChildren().add(findings);
        Widgets.watch(
                () -> {
                    boolean editing = bench.view.mode.get() != WindowMode.MEASURE
                            && bench.setup().isPresent();
                    if (editing && scenePanel == null) {
                        scenePanel = new ScenePanel(bench);
                        getChildren().add(scenePanel);
                    }
                    if (scenePanel != null) {
                        Widgets.show(scenePanel, editing);
                    }
                    Widgets.show(findings, !editing);
                },
                bench.view.mode,
                bench.source());
    }
}
