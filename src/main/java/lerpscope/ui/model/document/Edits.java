package lerpscope.ui.model.document;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ChangeSummary;
import lerpscope.document.EditHistory;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.ui.model.messages.Messages;
import org.jspecify.annotations.Nullable;

/** Undo and redo. Every change to the open document passes through here, and is sorted into steps. */
public final class Edits {
    /** What the story buttons and the controls under them set. */
    private static final Set<Setting<?>> DEMO_SETTINGS =
            Set.of(Setting.FPS, Setting.CLOCK, Setting.INTERPOLATOR, Setting.BLEND);

    private final OpenDocument document;
    private final Messages messages;
    private final IntegerProperty revision = new SimpleIntegerProperty();
    private EditHistory history;
    private boolean opening;
    private boolean tryingOut;
    private @Nullable Object command;
    private @Nullable Object drag;
    private Object take = new Object();

    Edits(OpenDocument document, Messages messages, Source first) {
        this.document = document;
        this.messages = messages;
        history = new EditHistory(first);
    }

    /** Changes whenever the history does. */
    public ObservableValue<Number> revision() {
        return revision;
    }

    /** All changes from now until {@link #endDrag} are one step. */
    public void beginDrag() {
        drag = new Object();
    }

    public void endDrag() {
        drag = null;
    }

    /** Makes several changes one step, or part of the drag that they come from. */
    public void asOneStep(Runnable changes) {
        asPartOf(drag == null ? new Object() : drag, changes);
    }

    /** Makes changes that only show a bug, so that nobody is asked to save them. Those of one attempt are one step. */
    public void tryOut(Object attempt, Runnable changes) {
        tryingOut = true;
        try {
            asPartOf(attempt, changes);
        } finally {
            tryingOut = false;
        }
    }

    /** Calls in a row for the same step are one step. */
    public void asPartOf(Object step, Runnable changes) {
        Object outer = command;
        command = outer == null ? step : outer;
        try {
            changes.run();
        } finally {
            command = outer;
        }
    }

    void beginTake() {
        take = new Object();
    }

    void record(Source changed) {
        if (!opening) {
            Source before = history.current();
            history.add(
                    changed, gestureOf(before, changed), !tryingOut && !differOnlyIn(DEMO_SETTINGS, before, changed));
            announce();
        }
    }

    private Object gestureOf(Source before, Source after) {
        if (command != null) {
            return command;
        }
        boolean lengthensTake = document.isPlayingByHand() && differOnlyIn(Set.of(Setting.SECONDS), before, after);
        if (lengthensTake || !inputsOf(before).equals(inputsOf(after))) {
            return take;
        }
        return drag == null ? new Object() : drag;
    }

    private static List<PlayerInput> inputsOf(Source source) {
        return source instanceof SimulatedSource simulated ? simulated.setup().inputs() : List.of();
    }

    private static boolean differOnlyIn(Set<Setting<?>> settings, Source before, Source after) {
        Source expected = before;
        for (Side side : Side.values()) {
            expected = expected.with(side, expected.settings(side).taking(after.settings(side), settings::contains));
        }
        return expected.equals(after);
    }

    /** What undo would take back, in a few words. */
    public Optional<String> undoable() {
        return history.previous().filter(any -> !opening).map(before -> ChangeSummary.of(before, history.current()));
    }

    public Optional<String> redoable() {
        return history.next().filter(any -> !opening).map(after -> ChangeSummary.of(history.current(), after));
    }

    public void undo() {
        document.stopPlaying();
        undoable().ifPresent(change -> travel(history::undo, "Undid " + change + "."));
    }

    public void redo() {
        document.stopPlaying();
        redoable().ifPresent(change -> travel(history::redo, "Redid " + change + "."));
    }

    private void travel(Runnable move, String message) {
        move.run();
        document.restore(history.current());
        announce();
        messages.tell(message);
    }

    public Source current() {
        return history.current();
    }

    public boolean holdsWork() {
        return history.holdsWork();
    }

    /** Whether another document is being drawn, which will replace this history. */
    public boolean isOpening() {
        return opening;
    }

    void beginOpening() {
        opening = true;
    }

    public void startFrom(Source opened) {
        history = new EditHistory(opened);
        opening = false;
        announce();
    }

    void returnTo(Source onScreen) {
        opening = false;
        history.returnTo(onScreen);
        announce();
    }

    /** Leaves what is on screen as it is. */
    void rewriteHistory(UnaryOperator<Source> change) {
        history.rewrite(change);
    }

    public void rewrite(UnaryOperator<Source> change) {
        history.rewrite(change);
        document.restore(history.current());
        announce();
    }

    private void announce() {
        revision.set(revision.get() + 1);
    }
}
