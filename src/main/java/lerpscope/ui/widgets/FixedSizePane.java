package lerpscope.ui.widgets;

import javafx.scene.layout.Region;

/**
 * Holds text that changes while playing. Its size is fixed by its parent or by its content when first laid out, so a
 * new figure does not lay out the whole window again.
 */
public final class FixedSizePane extends Region {
    private final Region content;

    public FixedSizePane(Region content) {
        this.content = content;
        content.setManaged(false);
        getChildren().add(content);
    }

    @Override
    protected double computePrefWidth(double height) {
        return content.prefWidth(-1);
    }

    @Override
    protected double computePrefHeight(double width) {
        return content.prefHeight(-1);
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
