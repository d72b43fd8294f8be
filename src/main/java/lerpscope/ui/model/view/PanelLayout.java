package lerpscope.ui.model.view;

import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.Source;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.preferences.UserPreferences;

/** How the user has shared out the window, kept from one start to the next. A size of 0 is one that was never dragged. */
public final class PanelLayout {
    /** What the window is being used for. Each has its own side panels, and remembers the user's choice of them. */
    private enum Use {
        TOUR(true, false),
        SCENE(true, true),
        RECORDING(false, true);

        private final boolean showsLeft;
        private final boolean showsRight;

        Use(boolean showsLeft, boolean showsRight) {
            this.showsLeft = showsLeft;
            this.showsRight = showsRight;
        }

        String key(String panel) {
            return panel + "-shown-" + Domain.Choice.word(this);
        }
    }

    public final BooleanProperty leftShown = new SimpleBooleanProperty(true);
    public final BooleanProperty rightShown = new SimpleBooleanProperty(true);
    public final BooleanProperty lanesShown;
    public final BooleanProperty allSettingsShown;

    /** Beside the layers of a finding. Without those, the charts are always in sight. */
    public final BooleanProperty chartsShown;

    public final BooleanProperty frameNumbersShown;
    public final BooleanProperty sweepMapsShown;
    public final DoubleProperty leftWidth;
    public final DoubleProperty rightWidth;

    /** Of the height that the lanes leave in Measure. The charts have the rest. */
    public final DoubleProperty picturesShare;

    /** Of the height of Measure. */
    public final DoubleProperty lanesShare;

    /** Of the height of Feel. Its chart has the rest. */
    public final DoubleProperty feelShare;

    private final UserPreferences preferences;
    private Use use = Use.SCENE;
    private boolean smallScreen;
    private boolean foldsByItself;

    public PanelLayout(UserPreferences preferences) {
        this.preferences = preferences;
        leftShown.addListener((property, was, is) -> keepPanel("left", is));
        rightShown.addListener((property, was, is) -> keepPanel("right", is));
        lanesShown = fold("lanes-unfolded");
        allSettingsShown = fold("all-settings-unfolded");
        chartsShown = fold("charts-unfolded");
        frameNumbersShown = fold("frame-numbers-unfolded");
        sweepMapsShown = fold("sweep-maps-unfolded");
        leftWidth = size("left-width");
        rightWidth = size("right-width");
        picturesShare = size("pictures-share");
        lanesShare = size("lanes-share");
        feelShare = size("feel-divider");
    }

    /**
     * Folds what is of no use for what is open, and on a small screen what there is no room for. That is not remembered as
     * the user's choice.
     */
    public void foldToSuit(ObservableValue<Source> source, ObservableValue<WindowMode> mode, boolean smallScreen) {
        this.smallScreen = smallScreen;
        Runnable suit = () -> {
            Use now = useOf(source.getValue(), mode.getValue());
            if (now != use) {
                use = now;
                foldPanels();
            }
        };
        source.addListener((property, was, is) -> suit.run());
        mode.addListener((property, was, is) -> suit.run());
        use = useOf(source.getValue(), mode.getValue());
        foldPanels();
    }

    private static Use useOf(Source source, WindowMode mode) {
        if (source.isSimulated()) {
            return mode == WindowMode.MEASURE && source.isOpeningScene() ? Use.TOUR : Use.SCENE;
        }
        // Hits are tuned on a recording's replay with the same controls as in a scene.
        return mode == WindowMode.FEEL && source.takes(Side.B, Setting.HITSTOP_MS) ? Use.SCENE : Use.RECORDING;
    }

    private void foldPanels() {
        foldsByItself = true;
        leftShown.set(wasShown(use.key("left"), use.showsLeft));
        rightShown.set(wasShown(use.key("right"), use.showsRight && !(smallScreen && use.showsLeft)));
        foldsByItself = false;
    }

    /** For something in it that must be read. That is not remembered as the user's choice either. */
    public void unfoldLeft() {
        foldsByItself = true;
        leftShown.set(true);
        foldsByItself = false;
    }

    private boolean wasShown(String key, boolean unlessChosen) {
        return preferences.number(key, unlessChosen ? 1 : 0) != 0;
    }

    private void keepPanel(String panel, boolean shown) {
        if (!foldsByItself) {
            preferences.keep(use.key(panel), shown ? 1 : 0);
        }
    }

    private BooleanProperty fold(String key) {
        BooleanProperty shown = new SimpleBooleanProperty(wasShown(key, false));
        shown.addListener((property, was, is) -> preferences.keep(key, is ? 1 : 0));
        return shown;
    }

    private DoubleProperty size(String key) {
        DoubleProperty size = new SimpleDoubleProperty(preferences.number(key, 0));
        size.addListener((property, was, is) -> preferences.keep(key, is.doubleValue()));
        return size;
    }

    /** As on the first start. */
    public void reset() {
        for (Use each : Use.values()) {
            preferences.forget(each.key("left"));
            preferences.forget(each.key("right"));
        }
        foldPanels();
        Stream.of(lanesShown, allSettingsShown, chartsShown, frameNumbersShown, sweepMapsShown)
                .forEach(shown -> shown.set(false));
        Stream.of(leftWidth, rightWidth, picturesShare, lanesShare, feelShare).forEach(size -> size.set(0));
    }
}
