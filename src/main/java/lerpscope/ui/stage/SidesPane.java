package lerpscope.ui.stage;

import java.util.List;
import javafx.scene.layout.Region;
import lerpscope.ui.model.view.CloseUpFraming;
import lerpscope.ui.widgets.Widgets;

/** The two sides of Measure: A over B where they are close-ups of sideways motion, and otherwise side by side. */
final class SidesPane extends Region {
    private static final double GAP = 8;

    private final CloseUpFraming closeUp;

    SidesPane(CloseUpFraming closeUp, SidePane a, SidePane b) {
        this.closeUp = closeUp;
        getChildren().addAll(a, b);
        Widgets.watch(this::requestLayout, closeUp.closeUps());
    }

    @Override
    protected double computeMinHeight(double width) {
        List<Region> sides = getManagedChildren();
        double tallest =
                sides.stream().mapToDouble(side -> side.minHeight(-1)).max().orElse(0);
        return closeUp.isStacked() ? tallest * sides.size() : tallest;
    }

    @Override
    protected void layoutChildren() {
        List<Region> sides = getManagedChildren();
        boolean isStacked = closeUp.isStacked();
        double length = Math.floor(
                ((isStacked ? getHeight() : getWidth()) - (isStacked ? 0 : GAP * (sides.size() - 1))) / sides.size());
        for (int index = 0; index < sides.size(); index++) {
            if (isStacked) {
                sides.get(index).resizeRelocate(0, index * length, getWidth(), length);
            } else {
                sides.get(index).resizeRelocate(index * (length + GAP), 0, length, getHeight());
            }
        }
    }
}
