package lerpscope.ui.model.playback;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import lerpscope.analysis.Selection;
import lerpscope.paint.chart.Playhead;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Side;

/** The playhead, the hover, the visible range and the selected range, which every view shares. */
public final class Playback {
    public static final double SLOWEST = 1.0 / 20;

    /** While playing, the charts scroll to keep the playhead this far across. */
    private static final double PLAYHEAD_FRACTION = 0.75;

    private static final int FEWEST_VISIBLE_FRAMES = 6;

    public final BooleanProperty playing = new SimpleBooleanProperty();
    public final DoubleProperty speed = new SimpleDoubleProperty(1);
    /** Changes whenever either side shows another frame. */
    public final ObjectProperty<Playhead> playhead = new SimpleObjectProperty<>(new Playhead(0, 0, 0));

    /** A's frame, which in a simulation is B's too. */
    public final IntegerProperty frame = new SimpleIntegerProperty();

    public final ObjectProperty<Optional<Playhead>> hover = new SimpleObjectProperty<>(Optional.empty());
    public final ObjectProperty<TimeSpan> visible = new SimpleObjectProperty<>(new TimeSpan(0, 1));
    public final ObjectProperty<Optional<TimeSpan>> selection = new SimpleObjectProperty<>(Optional.empty());

    /** A stretch that is played over and over. Unlike the selection, it does not narrow what is measured. */
    public final ObjectProperty<Optional<TimeSpan>> looped = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the playhead goes on to each new last frame of a file that grows. Moving it ends that. */
    public final BooleanProperty keepsToNewest = new SimpleBooleanProperty();

    private SideTimelines timelines;
    private double seconds;
    private boolean chartsFollow = true;
    private boolean isSlowedForTheLoop;

    public Playback(SideTimelines timelines) {
        this.timelines = timelines;
        playing.addListener((property, was, is) -> {
            chartsFollow = true;
            keepsToNewest.set(keepsToNewest.get() && !is);
        });
        selection.addListener((property, was, is) -> is.ifPresent(range -> looped.set(Optional.empty())));
        looped.addListener((property, was, is) -> {
            if (is.isEmpty() && isSlowedForTheLoop) {
                isSlowedForTheLoop = false;
                speed.set(1);
            }
        });
        rewind(0);
    }

    public SideTimelines timelines() {
        return timelines;
    }

    /** The frame that a side shows. */
    public int frame(Side side) {
        return playhead.get().frame(side);
    }

    public double seconds() {
        return seconds;
    }

    public TimeSpan whole() {
        return timelines.whole();
    }

    /** Goes over to other frames as the views do, and keeps the playhead's time, the zoom and the selection. */
    public void useTimelines(SideTimelines newTimelines, Runnable switchViews) {
        Optional<Playhead> hovered = hover.get();
        // Listeners of either must never see a frame that the other does not have.
        hover.set(Optional.empty());
        show(new Playhead(seconds, 0, 0));
        timelines = newTimelines;
        switchViews.run();
        seconds = whole().clamp(seconds);
        show(timelines.at(seconds));
        hover.set(hovered.map(old -> timelines.nearest(old.seconds())));
        visible.set(visible.get().within(whole()));
        selection.set(selection.get().flatMap(this::inside));
        looped.set(looped.get().flatMap(this::inside));
    }

    /** Back to the start. With no length given a second is in sight, or less where frames would be too close. */
    public void rewind(double visibleSeconds) {
        double length = visibleSeconds > 0 ? visibleSeconds : timelines.fps() > 75 ? 72 / timelines.fps() : 1;
        stopLooping();
        visible.set(new TimeSpan(whole().from(), whole().from() + length).within(whole()));
        seek(whole().from());
    }

    /** The selected range, or else the whole run. */
    public Selection selectionOfAllActors() {
        return selection
                .get()
                .map(range -> new Selection(range.from(), range.to(), List.of()))
                .orElse(Selection.ALL);
    }

    public void select(TimeSpan range) {
        selection.set(inside(range));
    }

    private Optional<TimeSpan> inside(TimeSpan range) {
        TimeSpan cut = new TimeSpan(millisecond(whole().clamp(range.from())), millisecond(whole().clamp(range.to())));
        return timelines.at(cut.to()).seconds() > timelines.at(cut.from()).seconds()
                ? Optional.of(cut)
                : Optional.empty();
    }

    private static double millisecond(double time) {
        return Math.rint(time * 1000) / 1000;
    }

    /** Moves on by some of the recording's time, and goes round the selected range or else the whole recording. */
    public void advance(double runSeconds) {
        TimeSpan loop = loop().orElse(whole());
        Playhead last = timelines.at(loop.to());
        double lastFrameSeconds = timelines
                .previous(last)
                .map(before -> last.seconds() - before.seconds())
                .orElse(0.0);
        double start = timelines.at(loop.from()).seconds();
        double next = seconds + runSeconds;
        if (next + SideTimelines.HAIR_SECONDS >= loop.to() + lastFrameSeconds || next < start) {
            next = start;
        }
        moveTo(next);
    }

    public void seek(double time) {
        keepsToNewest.set(false);
        chartsFollow = true;
        leaveLoopFor(time);
        moveTo(whole().clamp(time));
    }

    /** Moves to the nearest frame and leaves the charts where they are. */
    public void scrub(double time) {
        keepsToNewest.set(false);
        playing.set(false);
        chartsFollow = false;
        leaveLoopFor(time);
        moveTo(timelines.nearest(time).seconds());
    }

    /** Goes by the frames of both sides, so that none of either is skipped. */
    public void stepFrames(int frames) {
        Playhead target = playhead.get();
        for (int step = 0; step < Math.abs(frames); step++) {
            target = (frames > 0 ? timelines.next(target) : timelines.previous(target)).orElse(target);
        }
        pauseOn(target);
    }

    public void goToEnd() {
        pauseOn(timelines.at(whole().to()));
        keepsToNewest.set(true);
    }

    public void goToNewest(Side side) {
        pauseOn(timelines.on(side, timelines.of(side).size() - 1));
        keepsToNewest.set(true);
    }

    /** Goes to the first frame of the next tick, or of the one before. They are B's ticks where A has none left. */
    public void stepTick(boolean forwards) {
        FrameTimeline ofA = timelines.of(Side.A);
        double now = playhead.get().seconds();
        boolean goesOnInA =
                timelines.covers(Side.A, now) && (forwards ? now < ofA.endSeconds() : now > ofA.startSeconds());
        Side side = goesOnInA ? Side.A : Side.B;
        int[] ticks = timelines.of(side).newestTick();
        int step = forwards ? 1 : -1;
        int target = frame(side);
        while (target + step >= 0 && target + step < ticks.length && ticks[target] == ticks[frame(side)]) {
            target += step;
        }
        while (!forwards && target > 0 && ticks[target - 1] == ticks[target]) {
            target--;
        }
        pauseOn(timelines.on(side, target));
    }

    public void pauseOn(Playhead target) {
        playing.set(false);
        seek(target.seconds());
        show(target);
    }

    private void moveTo(double time) {
        seconds = time;
        Playhead before = playhead.get();
        show(timelines.at(time));
        if (chartsFollow && (!playhead.get().equals(before) || !playing.get())) {
            keepPlayheadInSight();
        }
    }

    private void show(Playhead target) {
        if (!target.equals(playhead.get())) {
            frame.set(target.frameOfA());
            playhead.set(target);
        }
    }

    private void keepPlayheadInSight() {
        TimeSpan span = visible.get();
        double shown = playhead.get().seconds();
        boolean showsWholeLoop = loop().filter(loop -> loop.from() >= span.from()
                        && loop.to() <= span.to()
                        && shown >= span.from()
                        && shown <= span.to())
                .isPresent();
        if (!showsWholeLoop && (shown < span.from() || shown > span.from() + PLAYHEAD_FRACTION * span.length())) {
            double fraction = shown < span.from() ? 1 - PLAYHEAD_FRACTION : PLAYHEAD_FRACTION;
            visible.set(
                    span.shifted(shown - fraction * span.length() - span.from()).within(whole()));
        }
    }

    /** Magnifies about a time, which stays where it is. */
    public void zoom(double factor, double aboutSeconds) {
        TimeSpan span = visible.get();
        double frameSeconds = timelines.fps() > 0 ? 1 / timelines.fps() : whole().length();
        double shrink = Math.max(1 / factor, FEWEST_VISIBLE_FRAMES * frameSeconds / span.length());
        visible.set(new TimeSpan(
                        aboutSeconds + (span.from() - aboutSeconds) * shrink,
                        aboutSeconds + (span.to() - aboutSeconds) * shrink)
                .within(whole()));
    }

    public void pan(double bySeconds) {
        chartsFollow = false;
        visible.set(visible.get().shifted(bySeconds).within(whole()));
    }

    /** Plays a range over and over, with all of it in sight. */
    public void loop(TimeSpan range) {
        select(range);
        showWhole(range);
        seek(range.from());
        playing.set(true);
    }

    /** What playback goes round: the looped stretch, which may lie in the selected range, or else that range. */
    public Optional<TimeSpan> loop() {
        return looped.get().or(selection::get);
    }

    public void stopLooping() {
        looped.set(Optional.empty());
        selection.set(Optional.empty());
    }

    private void leaveLoopFor(double time) {
        looped.set(looped.get().filter(loop -> time >= timelines.at(loop.from()).seconds() && time <= loop.to()));
    }

    /** Goes round a stretch from now on, and leaves the charts' zoom and what is measured as they are. */
    public void repeat(TimeSpan stretch) {
        Optional<TimeSpan> possible = inside(stretch);
        possible.ifPresent(loop -> seek(loop.from()));
        looped.set(possible);
    }

    /** Plays a stretch over and over, with all of it in the charts. A slower speed ends with the loop. */
    public void repeatInSight(TimeSpan stretch, double loopSpeed) {
        looped.set(Optional.empty());
        repeat(stretch);
        looped.get().ifPresent(loop -> {
            showWhole(loop);
            isSlowedForTheLoop = loopSpeed < speed.get();
            speed.set(Math.min(speed.get(), loopSpeed));
            playing.set(true);
        });
    }

    /** From the frame that is on screen at its start, with a little room at each end. */
    private void showWhole(TimeSpan range) {
        visible.set(new TimeSpan(timelines.at(range.from()).seconds() - 0.02, range.to() + 0.02).within(whole()));
    }
}
