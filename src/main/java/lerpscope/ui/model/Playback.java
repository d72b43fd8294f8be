package lerpscope.ui.model;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.FrameTimeline;

/** The playhead, the hover, the visible range and the selected range, which every view shares. */
public final class Playback {
    public static final double SLOWEST = 1.0 / 20;

    /** While playing, the charts scroll to keep the playhead this far across. */
    private static final double PLAYHEAD_FRACTION = 0.75;

    private static final int FEWEST_VISIBLE_FRAMES = 6;

    /** Frame times are rounded down to nanoseconds, so summed steps must not fall a hair short of one. */
    private static final double HAIR_SECONDS = 1e-6;

    public final BooleanProperty playing = new SimpleBooleanProperty();
    public final DoubleProperty speed = new SimpleDoubleProperty(1);
    public final IntegerProperty frame = new SimpleIntegerProperty();
    public final IntegerProperty hoverFrame = new SimpleIntegerProperty(-1);
    public final ObjectProperty<TimeSpan> visible = new SimpleObjectProperty<>(new TimeSpan(0, 1));
    public final ObjectProperty<Optional<TimeSpan>> selection = new SimpleObjectProperty<>(Optional.empty());

    private FrameTimeline timeline;
    private double seconds;
    private boolean chartsFollow = true;

    public Playback(FrameTimeline timeline) {
        this.timeline = timeline;
        playing.addListener((property, was, is) -> chartsFollow = true);
        rewind(0);
    }

    public FrameTimeline timeline() {
        return timeline;
    }

    public double seconds() {
        return seconds;
    }

    public TimeSpan whole() {
        return TimeSpan.of(timeline);
    }

    /** Keeps the playhead's time, the zoom and the selection. */
    void useTimeline(FrameTimeline newTimeline) {
        timeline = newTimeline;
        hoverFrame.set(-1);
        seconds = whole().clamp(seconds);
        frame.set(timeline.frameAt(seconds + HAIR_SECONDS));
        visible.set(visible.get().within(whole()));
        selection.set(selection.get().flatMap(this::inside));
    }

    /** Back to the start. With no length given a second is in sight, or less where frames would be too close. */
    void rewind(double visibleSeconds) {
        double length = visibleSeconds > 0 ? visibleSeconds : timeline.fps() > 75 ? 72 / timeline.fps() : 1;
        selection.set(Optional.empty());
        visible.set(new TimeSpan(whole().from(), whole().from() + length).within(whole()));
        seek(whole().from());
    }

    public void select(TimeSpan range) {
        selection.set(inside(range));
    }

    private Optional<TimeSpan> inside(TimeSpan range) {
        TimeSpan cut = new TimeSpan(millisecond(whole().clamp(range.from())), millisecond(whole().clamp(range.to())));
        return timeline.frameAt(cut.to()) > timeline.frameAt(cut.from()) ? Optional.of(cut) : Optional.empty();
    }

    private static double millisecond(double time) {
        return Math.rint(time * 1000) / 1000;
    }

    /** Moves on by some of the recording's time, and goes round the selected range or else the whole recording. */
    public void advance(double runSeconds) {
        TimeSpan loop = selection.get().orElse(whole());
        double lastFrameSeconds = timeline.lengthNanos(timeline.frameAt(loop.to())) / 1e9;
        double next = seconds + runSeconds;
        if (next + HAIR_SECONDS >= loop.to() + lastFrameSeconds || next < loop.from() - lastFrameSeconds) {
            next = timeline.seconds(timeline.frameAt(loop.from()));
        }
        moveTo(next);
    }

    public void seek(double time) {
        chartsFollow = true;
        moveTo(whole().clamp(time));
    }

    /** Moves to the nearest frame and leaves the charts where they are. */
    public void scrub(double time) {
        playing.set(false);
        chartsFollow = false;
        moveTo(timeline.seconds(nearestFrame(time)));
    }

    public int nearestFrame(double time) {
        int before = timeline.frameAt(time);
        boolean nearerAfter =
                before + 1 < timeline.size() && timeline.seconds(before + 1) - time < time - timeline.seconds(before);
        return nearerAfter ? before + 1 : before;
    }

    public void stepFrames(int frames) {
        showFrame(Math.max(0, Math.min(timeline.size() - 1, frame.get() + frames)));
    }

    /** Goes to the first frame of the next tick, or of the one before. */
    public void stepTick(boolean forwards) {
        int[] ticks = timeline.newestTick();
        int step = forwards ? 1 : -1;
        int target = frame.get();
        while (target + step >= 0 && target + step < ticks.length && ticks[target] == ticks[frame.get()]) {
            target += step;
        }
        while (!forwards && target > 0 && ticks[target - 1] == ticks[target]) {
            target--;
        }
        showFrame(target);
    }

    /** By index and not by time, since a game's frames can share a time. */
    private void showFrame(int index) {
        playing.set(false);
        seek(timeline.seconds(index));
        frame.set(index);
    }

    private void moveTo(double time) {
        seconds = time;
        int before = frame.get();
        frame.set(timeline.frameAt(time + HAIR_SECONDS));
        if (chartsFollow && (frame.get() != before || !playing.get())) {
            keepPlayheadInSight();
        }
    }

    private void keepPlayheadInSight() {
        TimeSpan span = visible.get();
        double shown = timeline.seconds(frame.get());
        boolean showsWholeLoop = selection
                .get()
                .filter(loop -> loop.from() >= span.from()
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
        double shrink =
                Math.max(1 / factor, FEWEST_VISIBLE_FRAMES * whole().length() / timeline.size() / span.length());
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
        visible.set(new TimeSpan(range.from() - 0.02, range.to() + 0.02).within(whole()));
        seek(range.from());
        playing.set(true);
    }
}
