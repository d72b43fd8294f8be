package lerpscope.ui.model.playback;

import java.util.Arrays;
import java.util.OptionalDouble;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import lerpscope.analysis.numeric.Statistics;

/**
 * Turns the times of the toolkit's pulses into steps of the playhead. Where the display's rate is known, time moves
 * by whole refreshes, so that the window adds no judder of its own.
 */
public final class RefreshPacer {
    private static final int PULSES_TO_MEASURE = 45;

    /** Pulses at any other rate are waiting for the window's own drawing. A rarer display's rate can be given. */
    private static final int[] DISPLAY_RATES = {
        50, 60, 72, 75, 85, 90, 100, 120, 144, 160, 165, 170, 175, 180, 200, 240, 280, 300, 360, 480
    };

    /** 59.94 Hz shows 30 fps evenly, a thousandth slow. */
    private static final double NEARLY = 0.015;

    /** One refresh more or less in so many is too little to see. */
    private static final int EVEN_ENOUGH_HOLD = 8;

    private static final double LONGEST_STEP_SECONDS = 0.25;

    /** As the user gave it, or 0 to measure it. */
    public final DoubleProperty givenDisplayRate = new SimpleDoubleProperty();

    private final boolean pulsesWaitForDisplay;
    private final double[] intervals = new double[PULSES_TO_MEASURE];
    private int pulses;
    private double measuredRate;
    private double pulseRate;
    private boolean mayBeOnAnotherDisplay;
    private long lastNanos = -1;
    private double owedSeconds;

    public RefreshPacer(boolean pulsesWaitForDisplay) {
        this.pulsesWaitForDisplay = pulsesWaitForDisplay;
    }

    /** In Hz; 0 while it is unknown. */
    public double displayRate() {
        return givenDisplayRate.get() > 0 ? givenDisplayRate.get() : measuredRate;
    }

    public void windowMoved() {
        mayBeOnAnotherDisplay = true;
    }

    public void restart() {
        lastNanos = -1;
        owedSeconds = 0;
    }

    /** How far the playhead moves on this pulse, in the recording's seconds. */
    public double step(long nowNanos, double fps, double speed) {
        double elapsed = lastNanos < 0 ? 0 : Math.min(LONGEST_STEP_SECONDS, (nowNanos - lastNanos) / 1e9);
        lastNanos = nowNanos;
        measure(elapsed);
        double display = displayRate();
        if (display == 0) {
            return elapsed * speed;
        }
        owedSeconds += elapsed;
        long refreshes = Math.round(owedSeconds * display);
        // Pulses that wait for the display are the refreshes, so what is left over is only noise in their times.
        owedSeconds =
                pulsesWaitForDisplay && refreshes > 0 && pulsesMatch(display) ? 0 : owedSeconds - refreshes / display;
        double hold = display / (fps * speed);
        return refreshes * (isWhole(hold) ? 1 / (Math.rint(hold) * fps) : speed / display);
    }

    private boolean pulsesMatch(double display) {
        return Math.abs(pulseRate / display - 1) < NEARLY;
    }

    private void measure(double elapsed) {
        if (!pulsesWaitForDisplay || elapsed == 0) {
            return;
        }
        intervals[pulses++] = elapsed;
        if (pulses == intervals.length) {
            pulses = 0;
            double median = Statistics.median(intervals, intervals.length);
            double[] usual = Arrays.stream(intervals)
                    .filter(interval -> Math.abs(interval / median - 1) < 0.3)
                    .toArray();
            double rate = usual.length / Arrays.stream(usual).sum();
            boolean isSteady = usual.length >= 0.8 * intervals.length && Math.abs(rate / pulseRate - 1) < NEARLY;
            pulseRate = rate;
            if (isSteady) {
                Arrays.stream(DISPLAY_RATES)
                        .filter(known -> Math.abs(rate / known - 1) < NEARLY)
                        .findFirst()
                        .ifPresent(this::found);
            }
        }
    }

    /** Slow drawing misses refreshes, so on one display the fastest rate that was seen is the true one. */
    private void found(int rate) {
        measuredRate = mayBeOnAnotherDisplay ? rate : Math.max(measuredRate, rate);
        mayBeOnAnotherDisplay = false;
    }

    private static boolean isWhole(double hold) {
        return hold > 0.5 && Math.abs(hold / Math.rint(hold) - 1) < NEARLY;
    }

    /** Where this display cannot show every frame evenly: the fastest slow motion at which it can. */
    public OptionalDouble evenSpeed(double fps, double speed) {
        double hold = displayRate() / (fps * speed);
        if (!(hold > 0) || isWhole(hold) || hold >= EVEN_ENOUGH_HOLD) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(Math.max(Playback.SLOWEST, speed * hold / Math.ceil(hold)));
    }
}
