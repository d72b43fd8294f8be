package lerpscope.ui;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import lerpscope.ui.inspect.InspectPanel;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.scene.ScenePanel;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** Findings in Measure, and the scene in the other views. A game's recording has no scene, and keeps its findings. */
final class RightPanel extends StackPane {
    /** Each is made when it is first shown. */
    private @Nullable Node scenePanel;

    private @Nullable Node findings;

    RightPanel(Workbench bench, FrameLoop loop, PanelLayout layout) {

        Widgets.watch(
                () -> {
                    boolean editing = bench.view.mode.get() != WindowMode.MEASURE
                            && bench.setup().isPresent();
                    if (editing && scenePanel == null) {
                        scenePanel = new ScenePanel(bench.document, bench.scene, bench.lengths);
                    }
                    if (!editing && findings == null && layout.rightShown.get()) {
                        findings = new InspectPanel(bench, loop, layout.frameNumbersShown);
                    }
                    Node shown = editing ? scenePanel : findings;
                    if (shown != null && !getChildren().contains(shown)) {
                        getChildren().setAll(shown);
                    }
                },
                bench.view.mode,
                bench.source(),
                layout.rightShown);
    }
}
