package lerpscope.io.csv.rows;

import java.util.Optional;
import lerpscope.settings.Decimals;

/** Compares a game's frame lengths with the wall clock's: an engine that smooths its delta hides uneven frames. */
public final class DeltaSmoothingCheck {
    /** A difference in frame lengths, as a fraction of the mean, that is worth telling. */
    private static final double TELLING_FRACTION = 0.2;

    private double lastGame = Double.NaN;
    private double lastWall;
    private long frames;
    private double gameSeconds;
    private double wallSeconds;
    private double difference;

    void add(double game, double wall) {
        if (game >= lastGame) {
            frames++;
            gameSeconds += game - lastGame;
            wallSeconds += wall - lastWall;
            difference += Math.abs((wall - lastWall) - (game - lastGame));
        }
        if (!(game < lastGame)) {
            lastGame = game;
            lastWall = wall;
        }
    }

    public Optional<String> notice() {
        if (frames == 0 || difference <= TELLING_FRACTION * gameSeconds) {
            return Optional.empty();
        }
        return Optional.of("Frames took " + millis(wallSeconds) + " by wall_time and " + millis(gameSeconds)
                + " by the game's time, and the two differ by " + millis(difference)
                + " on an average frame. The measures use the game's time, so they do not show that unevenness.");
    }

    private String millis(double seconds) {
        return Decimals.fixed(seconds * 1000 / frames, 1) + " ms";
    }
}
