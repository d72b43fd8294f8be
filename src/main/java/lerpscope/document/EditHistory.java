package lerpscope.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The versions of what is open, and which of them is current. A source is immutable, so undo only keeps the old ones,
 * and they share all that an edit left alone.
 */
public final class EditHistory {
    /** A take played by hand holds all its inputs, so the oldest versions are let go in the end. */
    static final int MOST_STEPS = 1000;

    /** @param holdsWork whether any change that led to it was more than trying out a bug */
    private record Version(Source source, boolean holdsWork) {}

    private final List<Version> versions = new ArrayList<>();
    private int position;

    /** The gesture that made the current version, while it may still add to it. */
    private @Nullable Object gesture;

    /** What could be redone when that gesture began. It comes back if the gesture ends where it started. */
    private List<Version> displaced = List.of();

    public EditHistory(Source opened) {
        versions.add(new Version(opened, false));
    }

    public Source current() {
        return versions.get(position).source();
    }

    public boolean holdsWork() {
        return versions.get(position).holdsWork();
    }

    /** Changes in a row that come from the same gesture, such as one drag, are one step. */
    public void add(Source changed, Object fromGesture, boolean isWork) {
        if (changed.equals(current())) {
            return;
        }
        boolean holdsWork = isWork || holdsWork();
        if (fromGesture.equals(gesture)) {
            position--;
        } else {
            displaced = List.copyOf(versions.subList(position + 1, versions.size()));
        }
        versions.subList(position + 1, versions.size()).clear();
        if (changed.equals(current())) {
            versions.addAll(displaced);
            gesture = null;
            return;
        }
        versions.add(new Version(changed, holdsWork));
        gesture = fromGesture;
        if (versions.size() > MOST_STEPS + 1) {
            versions.remove(0);
        }
        position = versions.size() - 1;
    }

    /** The version that undo would return to. */
    public Optional<Source> previous() {
        return sourceAt(position - 1);
    }

    /** The version that redo would return to. */
    public Optional<Source> next() {
        return sourceAt(position + 1);
    }

    private Optional<Source> sourceAt(int index) {
        return index >= 0 && index < versions.size()
                ? Optional.of(versions.get(index).source())
                : Optional.empty();
    }

    public void undo() {
        moveTo(Math.max(0, position - 1));
    }

    public void redo() {
        moveTo(Math.min(versions.size() - 1, position + 1));
    }

    /** Goes to the nearest version that is this source. One from the middle of a drag was not kept, and is added. */
    public void returnTo(Source source) {
        IntStream.range(0, versions.size())
                .filter(index -> versions.get(index).source().equals(source))
                .boxed()
                .min(Comparator.comparingInt(index -> Math.abs(index - position)))
                .ifPresentOrElse(this::moveTo, () -> add(source, gesture == null ? new Object() : gesture, true));
    }

    private void moveTo(int index) {
        position = index;
        gesture = null;
    }

    /** Changes every version alike, for what undo must not take back, such as the name of the file. A drag goes on. */
    public void rewrite(UnaryOperator<Source> change) {
        UnaryOperator<Version> rewritten = version -> new Version(change.apply(version.source()), version.holdsWork());
        versions.replaceAll(rewritten);
        displaced = displaced.stream().map(rewritten).toList();
    }
}
