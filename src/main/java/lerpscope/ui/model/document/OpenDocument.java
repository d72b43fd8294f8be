package lerpscope.ui.model.document;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.GameRecording;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.ui.model.messages.Messages;

/** What is open, and the ways to change it. The controls show this at once, and a {@link SnapshotUpdater} draws it. */
public final class OpenDocument {
    /** Whether B is drawn beside A. */
    public final BooleanProperty compare = new SimpleBooleanProperty(true);

    public final ObjectProperty<Side> editedSide = new SimpleObjectProperty<>(Side.A);

    /** Only ever true in Feel. */
    public final BooleanProperty playingByHand = new SimpleBooleanProperty();

    public final Edits edits;

    private final ObjectProperty<Source> source;
    private final Messages messages;
    private Runnable afterChange = () -> {};
    private Runnable afterGrowth = () -> {};

    public OpenDocument(Source first, Messages messages) {
        this.messages = messages;
        source = new SimpleObjectProperty<>(first);
        edits = new Edits(this, messages, first);
        compare.addListener((property, was, is) -> {
            if (!is) {
                editedSide.set(Side.A);
            }
        });
        editedSide.addListener((property, was, is) -> bringOnScreen(is));
        playingByHand.addListener((property, was, is) -> {
            if (is) {
                edits.beginTake();
            }
        });
    }

    /** A change by the user is drawn at once, and more frames of a followed file when there is time. */
    void drawWith(Runnable afterChange, Runnable afterGrowth) {
        this.afterChange = afterChange;
        this.afterGrowth = afterGrowth;
    }

    /** What the controls show. The snapshot may still be of the source before. */
    public ObservableValue<Source> source() {
        return source;
    }

    public Settings settings(Side side) {
        return source.get().settings(side);
    }

    /** Empty for a game's recording. */
    public Optional<Setup> setup() {
        return source.get() instanceof SimulatedSource simulation ? Optional.of(simulation.setup()) : Optional.empty();
    }

    /** A is always on screen. */
    public void bringOnScreen(Side side) {
        if (side == Side.B) {
            compare.set(true);
        }
    }

    public boolean isPlayingByHand() {
        return playingByHand.get();
    }

    public void stopPlaying() {
        playingByHand.set(false);
    }

    /** Makes a change that can be undone. */
    public void change(Source changed) {
        edits.record(changed);
        restore(changed);
    }

    public void change(Side side, UnaryOperator<Settings> edit) {
        messages.attempt(() -> change(source.get().with(side, edit.apply(settings(side)))));
    }

    public <T> void set(Side side, Setting<T> setting, T value) {
        change(side, settings -> settings.with(setting, value));
    }

    /** Puts other recordings on the sides. The selection, the zoom and the playhead stay, and it can be undone. */
    public void changeSides(Source changed) {
        compare.set(true);
        edits.tryOut(new Object(), () -> change(changed));
        editUsualSide();
    }

    /** That is A, but a game's own drawing has nothing to set, so there the controls are for its replay. */
    public void editUsualSide() {
        Source open = source.get();
        boolean hasReplay = open.game(Side.A).isPresent()
                && open.has(Side.B)
                && open.game(Side.B).isEmpty();
        editedSide.set(hasReplay ? Side.B : Side.A);
    }

    /** Shows a version without adding it to the history. */
    void restore(Source version) {
        if (!version.equals(source.get())) {
            messages.dismissFailure();
            source.set(version);
            afterChange.run();
        }
    }

    /**
     * Shows a later state of a run that is open, on whichever side that is. The selection, the zoom and the playhead stay,
     * and nothing can be undone. It never cancels work under way, so results come however often it is called.
     */
    public void update(GameRecording later) {
        edits.rewriteHistory(version -> version.updatedWith(later));
        Source updated = source.get().updatedWith(later);
        if (!updated.equals(source.get())) {
            source.set(updated);
            afterGrowth.run();
        }
    }

    /** The old history is kept until the new source has been drawn, since that can fail. */
    void beginOpening(Source opened) {
        edits.beginOpening();
        source.set(opened);
    }

    /** What the user changed while it was being drawn is the first step of the new history. */
    void finishOpening(Source opened) {
        edits.startFrom(opened);
        edits.record(source.get());
    }

    void returnTo(Source onScreen) {
        edits.returnTo(onScreen);
        source.set(onScreen);
    }
}
