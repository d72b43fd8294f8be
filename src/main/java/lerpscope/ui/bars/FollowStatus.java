package lerpscope.ui.bars;

import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import lerpscope.ui.model.follow.FollowedFiles;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.Widgets;

/** The part of the status line that says which file is followed. */
final class FollowStatus extends HBox {
    FollowStatus(Playback playback, FollowedFiles following) {
        super(6);
        setAlignment(Pos.CENTER_LEFT);
        Widgets.rigid(this);
        Label text = Widgets.explained(
                Widgets.named("following", Widgets.label("", "small")),
                "New frames show as they are written. When the game starts the file again, the earlier run stays as A.");
        text.textProperty().bind(following.status());
        Button newest = Widgets.styled(
                Widgets.button(
                        "go-to-newest",
                        "Go to the newest frame",
                        "Makes the playhead keep up with the game again.",
                        following::goToNewest),
                "link");
        Button stop = Widgets.styled(
                Widgets.button("stop-waiting", "Stop", "Stops waiting for this file.", following::stopWaiting), "link");
        getChildren().addAll(text, newest, stop);
        Widgets.watch(
                () -> {
                    boolean keepsUp = playback.keepsToNewest.get()
                            && playback.selection.get().isEmpty();
                    Widgets.show(this, !following.status().getValue().isEmpty());
                    Widgets.show(newest, following.isWriting().getValue() && !keepsUp);
                    Widgets.show(stop, following.isWaiting().getValue());
                },
                following.status(),
                following.isWriting(),
                playback.keepsToNewest,
                playback.selection);
    }
}
