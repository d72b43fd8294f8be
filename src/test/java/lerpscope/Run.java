package lerpscope;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lerpscope.analysis.Measures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingWriter;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.SetupFile;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;

/** A scenario played under some flags, for tests to look into. */
public record Run(Setup setup, Recording recording) {
    /** Takes a built-in scenario and settings as they are typed, such as {@code "walk --fps 30"}. */
    public static Run of(String commandLine) {
        List<String> words = List.of(commandLine.split(" ", -1));
        return of(BuiltInScenarios.load(words.get(0)).setup(), String.join(" ", words.subList(1, words.size())));
    }

    public static Run of(Setup base, String flags) {
        Settings settings = base.a();
        List<String> words = Pattern.compile(" ")
                .splitAsStream(flags)
                .filter(word -> !word.isEmpty())
                .toList();
        for (int index = 0; index < words.size(); index += 2) {
            settings = settings.withText(
                    Setting.named(words.get(index).substring(2)).orElseThrow(), words.get(index + 1));
        }
        Setup setup = base.with(Side.A, settings);
        return new Run(setup, new HistoryCache().recording(setup, Side.A));
    }

    public static Run ofToml(String toml, String flags) {
        return of(SetupFile.parse(toml, "test.toml").setup(), flags);
    }

    public static byte[] csv(Recording recording) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            RecordingWriter.csv(recording, "run", Progress.NONE).writeTo(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    public Measures measures() {
        return RecordingAnalyzer.of(recording, setup.a()).measures();
    }

    public MetricValues values() {
        return measures().overall();
    }

    public Track track(String actor) {
        return recording.track(actor, 0).orElseThrow();
    }

    public TrackAnalysis analysis(String actor) {
        return RecordingAnalyzer.of(recording, setup.a()).analyze(track(actor));
    }

    public double[] alphas(String actor, int from, int count) {
        return IntStream.range(from, from + count)
                .mapToDouble(track(actor)::alphaAt)
                .toArray();
    }

    public double[] strides(String actor, int from, int count) {
        return IntStream.range(from, from + count)
                .mapToDouble(track(actor)::stride)
                .toArray();
    }

    public double[] drawnX(String actor, int from, int count) {
        Points drawn = track(actor).drawn();
        return IntStream.range(from, from + count)
                .mapToDouble(sample -> drawn.get(sample).x())
                .toArray();
    }
}
