package lerpscope.ui.stage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.tuning.PlaySession;
import lerpscope.ui.model.view.FeelFraming;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** Under the Feel view: playing by hand with its keys, and which sides are shown. */
final class FeelToolbar extends HBox {
    private static final List<Map.Entry<String, String>> KEYS = List.of(
            Map.entry("WASD", "move"),
            Map.entry("J", "light"),
            Map.entry("H", "heavy"),
            Map.entry("K", "blink"),
            Map.entry("L", "dash"),
            Map.entry("N", "floor"));

    FeelToolbar(
            OpenDocument document, ObservableValue<ComparisonSnapshot> snapshot, FeelFraming feel, PlaySession play) {
        super(10);
        setAlignment(Pos.CENTER_LEFT);
        setMinHeight(USE_PREF_SIZE);
        Button take = Widgets.button(
                "play-by-hand",
                "",
                "Gives you the player from the playhead on, as any of the keys beside this does. What you do is kept in the set-up.",
                play::toggle);
        take.setMinWidth(92);
        take.setMaxWidth(92);
        Widgets.styled(take, "compact");
        FlowPane keys = Widgets.growing(Widgets.named("play-keys", new FlowPane(9, 3)));
        keys.setAlignment(Pos.CENTER_LEFT);
        keys.setPrefWrapLength(100);
        KEYS.forEach(key -> keys.getChildren().add(keyAndMeaning(key.getKey(), key.getValue())));
        Node recorded = Widgets.growing(Widgets.label(
                "Your game's motion, drawn with stand-in figures. Click one to follow it.", "muted", "small"));
        Widgets.watch(
                () -> {
                    boolean playing = document.playingByHand.get();
                    take.setText(playing ? "Stop (Esc)" : "Play it");
                    take.getStyleClass().remove("accent");
                    keys.getStyleClass().remove("live");
                    if (playing) {
                        take.getStyleClass().add("accent");
                        keys.getStyleClass().add("live");
                    }
                },
                document.playingByHand);
        Widgets.watch(
                () -> {
                    Widgets.show(take, document.setup().isPresent());
                    Widgets.show(keys, document.setup().isPresent());
                    Widgets.show(recorded, document.setup().isEmpty());
                },
                document.source());
        getChildren().addAll(take, keys, recorded, sides(document, snapshot, feel));
    }

    private static Node keyAndMeaning(String key, String meaning) {
        HBox pair = Widgets.row(Widgets.label(key, "key"), Widgets.label(meaning, "muted", "small"));
        pair.setSpacing(4);
        return pair;
    }

    private static Node sides(OpenDocument document, ObservableValue<ComparisonSnapshot> snapshot, FeelFraming feel) {
        SegmentedControl<Optional<Side>> sides = new SegmentedControl<>(
                "show",
                List.of(Optional.of(Side.A), Optional.empty(), Optional.of(Side.B)),
                side -> side.map(Side::name).orElse("Both"),
                side -> side.map(one -> "Fills the view with " + one + ". V flips between A and B.")
                        .orElse("Shows A beside B. (Shift+V)"),
                feel::show);
        sides.setMinWidth(140);
        sides.setMaxWidth(140);
        Widgets.styled(sides.button(Optional.of(Side.A)), "side-a");
        Widgets.styled(sides.button(Optional.of(Side.B)), "side-b");
        Widgets.watch(
                () -> {
                    boolean a = feel.shows(Side.A);
                    sides.show(a && feel.shows(Side.B) ? Optional.empty() : Optional.of(a ? Side.A : Side.B));
                    Widgets.show(sides, document.source().getValue().has(Side.B));
                },
                feel.large,
                snapshot);
        return sides;
    }
}
