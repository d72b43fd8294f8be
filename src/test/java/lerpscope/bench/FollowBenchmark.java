package lerpscope.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalDouble;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.document.follow.FileFollower;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/**
 * Times one update of a followed file, beside reading and diagnosing all of it. The arguments are a recording, and how
 * many of its rows the file holds before the updates start.
 */
public final class FollowBenchmark {
    /** What the horde scenario writes between two looks. */
    private static final int ROWS_AN_UPDATE = 1700;

    private static final int WARM_UPDATES = 30;
    private static final int TIMED_UPDATES = 30;

    private FollowBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Files.createTempFile("follow", ".csv");
        double[] millis = new double[WARM_UPDATES + TIMED_UPDATES];
        try (BufferedReader rows = Files.newBufferedReader(Path.of(arguments[0]));
                Writer game = Files.newBufferedWriter(file);
                FileFollower follower = new FileFollower(file, ImportOptions.NONE, OptionalDouble.empty())) {
            copy(rows, game, Long.parseLong(arguments[1]));
            for (int update = 0; update < millis.length; update++) {
                copy(rows, game, ROWS_AN_UPDATE);
                long start = System.nanoTime();
                if (follower.look(Setting.STANDING_LIMIT.defaultValue()).isEmpty()) {
                    throw new IllegalStateException("The new rows brought no update");
                }
                millis[update] = (System.nanoTime() - start) / 1e6;
            }
            Arrays.sort(millis, WARM_UPDATES, millis.length);
            System.out.printf(
                    Locale.ROOT,
                    "%.0f ms, at worst %.0f; a full read %.0f ms%n",
                    millis[WARM_UPDATES + TIMED_UPDATES / 2],
                    millis[millis.length - 1],
                    fullReadMillis(file));
        } finally {
            Files.delete(file);
        }
    }

    private static void copy(BufferedReader rows, Writer game, long count) throws IOException {
        for (long row = 0; row < count; row++) {
            game.append(rows.readLine()).append('\n');
        }
        game.flush();
    }

    private static double fullReadMillis(Path file) {
        long start = System.nanoTime();
        Diagnosis.of(RecordingAnalyzer.of(
                RecordingReader.read(file, ImportOptions.NONE, Progress.NONE).recording(), Settings.DEFAULTS));
        return (System.nanoTime() - start) / 1e6;
    }
}
