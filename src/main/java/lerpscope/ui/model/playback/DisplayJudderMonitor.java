package lerpscope.ui.model.playback;

import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.InvalidationListener;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import lerpscope.settings.Decimals;

/** Warns when unevenness on screen is the window's and not the game's. */
public final class DisplayJudderMonitor {
    /** A warning, and the speed that does away with it. */
    public record Warning(String text, double speed) {}

    private static final double KEEPING_UP = 0.9;

    /** Warm-up and a passing load must not raise it. */
    private static final int SLOW_SECONDS = 4;

    public final ObjectProperty<Optional<Warning>> warning = new SimpleObjectProperty<>(Optional.empty());

    /** Frames of the recording that reached the screen in the last second; NaN while paused. */
    public final DoubleProperty shownFps = new SimpleDoubleProperty(Double.NaN);

    private final Playback playback;
    private final RefreshPacer pacer;
    private long countedFromNanos = -1;
    private int framesShown;
    private int framesDue;
    private int slowSeconds;

    public DisplayJudderMonitor(Playback playback, RefreshPacer pacer) {
        this.playback = playback;
        this.pacer = pacer;
        InvalidationListener startOver = changed -> {
            countedFromNanos = -1;
            slowSeconds = 0;
            shownFps.set(playback.playing.get() ? shownFps.get() : Double.NaN);
            update();
        };
        playback.playing.addListener(startOver);
        playback.speed.addListener((property, was, is) -> startOver.invalidated(property));
        pacer.givenDisplayRate.addListener((property, was, is) -> startOver.invalidated(property));
    }

    /** Call when the picture moves on by some frames. */
    public void frameShown(long nowNanos, int framesAdvanced) {
        if (countedFromNanos < 0) {
            countedFromNanos = nowNanos;
            framesShown = 0;
            framesDue = 0;
            return;
        }
        framesShown++;
        framesDue += Math.max(1, framesAdvanced);
        if (nowNanos - countedFromNanos >= 1_000_000_000L) {
            shownFps.set(framesShown * 1e9 / (nowNanos - countedFromNanos));
            slowSeconds = framesShown < KEEPING_UP * framesDue ? slowSeconds + 1 : 0;
            countedFromNanos = nowNanos;
            framesShown = 0;
            framesDue = 0;
            update();
        }
    }

    private void update() {
        double speed = playback.speed.get();
        double fps = playback.timelines().fps();
        String rate = Decimals.fixed(fps * speed, 0);
        OptionalDouble evenSpeed = pacer.evenSpeed(fps, speed);
        if (!playback.playing.get()) {
            warning.set(Optional.empty());
        } else if (evenSpeed.isPresent()) {
            warning.set(Optional.of(new Warning(
                    "This " + Decimals.fixed(pacer.displayRate(), 0) + " Hz display cannot show " + rate
                            + " fps evenly, and adds judder of its own.",
                    evenSpeed.getAsDouble())));
        } else if (slowSeconds >= SLOW_SECONDS && speed > Playback.SLOWEST) {
            double slower = speed / Math.ceil(fps * speed / (KEEPING_UP * shownFps.get()));
            warning.set(Optional.of(new Warning(
                    "This machine is not keeping up with " + rate + " fps, and adds judder of its own.",
                    Math.max(Playback.SLOWEST, slower))));
        } else {
            warning.set(Optional.empty());
        }
    }
}
