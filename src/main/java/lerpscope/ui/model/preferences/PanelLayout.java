package lerpscope.ui.model.preferences;

import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.Source;
import lerpscope.settings.Side;

/** How the user has shared out the window, kept from one start to the next. A size of 0 is one that was never dragged. */
public final class PanelLayout {
    private static final String LEFT = "left-shown";
    private static final String RIGHT = "right-shown";
    private static final String LANES = "lanes-shown";

    public final BooleanProperty leftShown;
    public final BooleanProperty rightShown;
    public final BooleanProperty lanesShown;
    public final DoubleProperty leftWidth;
    public final DoubleProperty rightWidth;

    /** Of the height that the lanes leave in Measure. The charts have the rest. */
    public final DoubleProperty picturesShare;

    /** Of the height of Measure. */
    public final DoubleProperty lanesShare;

    /** Of the height of Feel. Its chart has the rest. */
    public final DoubleProperty feelShare;

    private final UserPreferences preferences;
    private boolean foldsByItself;

    public PanelLayout(UserPreferences preferences) {
        this.preferences = preferences;
        leftShown = shown(LEFT);
        rightShown = shown(RIGHT);
        lanesShown = shown(LANES);
        leftWidth = size(preferences, "left-width");
        rightWidth = size(preferences, "right-width");
        picturesShare = size(preferences, "pictures-share");
        lanesShare = size(preferences, "lanes-share");
        feelShare = size(preferences, "feel-divider");
    }

    /**
     * Folds what is of no use for what is open, and on a small screen what there is no room for. That is not remembered
     * as the user's choice.
     */
    public void foldToSuit(ObservableValue<Source> source, boolean smallScreen) {
        Runnable fold = () -> {
            boolean simulated = source.getValue().isSimulated();
            foldsByItself = true;
            leftShown.set(hasSettings(source.getValue()) && wasShown(LEFT, !smallScreen || simulated));
            rightShown.set(wasShown(RIGHT, !smallScreen || !simulated));
            lanesShown.set(wasShown(LANES, !smallScreen));
            foldsByItself = false;
        };
        source.addListener((property, was, is) -> {
            if (was.isSimulated() != is.isSimulated() || hasSettings(was) != hasSettings(is)) {
                fold.run();
            }
        });
        fold.run();
    }

    /** A game's own drawing has none. */
    private static boolean hasSettings(Source source) {
        return source.has(Side.B) && source.game(Side.B).isEmpty();
    }

    private boolean wasShown(String key, boolean unlessChosen) {
        return preferences.number(key, unlessChosen ? 1 : 0) != 0;
    }

    private BooleanProperty shown(String key) {
        BooleanProperty shown = new SimpleBooleanProperty(wasShown(key, true));
        shown.addListener((property, was, is) -> {
            if (!foldsByItself) {
                preferences.keep(key, is ? 1 : 0);
            }
        });
        return shown;
    }

    private static DoubleProperty size(UserPreferences preferences, String key) {
        DoubleProperty size = new SimpleDoubleProperty(preferences.number(key, 0));
        size.addListener((property, was, is) -> preferences.keep(key, is.doubleValue()));
        return size;
    }

    public void reset() {
        Stream.of(leftShown, rightShown, lanesShown).forEach(shown -> shown.set(true));
        Stream.of(leftWidth, rightWidth, picturesShare, lanesShare, feelShare).forEach(size -> size.set(0));
    }
}
