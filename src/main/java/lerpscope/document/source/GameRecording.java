package lerpscope.document.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.setup.RecordingCache;
import lerpscope.guard.UserError;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Recording;
import lerpscope.replay.Replay;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * A recording from a game as A, and its replay as B.
 *
 * @param fileName without folders
 * @param tickRate as the user gave it, in place of the fitted one
 * @param notices what reading found, and why there is no replay where there is none
 */
public record GameRecording(
        String fileName,
        Recording recorded,
        ImportOptions options,
        OptionalDouble tickRate,
        @Nullable Replay replay,
        Settings replaySettings,
        List<String> notices)
        implements Source {

    public static GameRecording of(
            String fileName, ImportedRecording imported, ImportOptions options, OptionalDouble tickRate) {
        Recording recorded = imported.recording();
        try {
            Replay replay = Replay.of(new RecordingAnalyzer(recorded, Setting.STANDING_LIMIT.defaultValue(), tickRate));
            return new GameRecording(
                    fileName, recorded, options, tickRate, replay, replay.defaults(), imported.notices());
        } catch (UserError cannotReplay) {
            List<String> notices = Stream.concat(
                            imported.notices().stream(), Stream.of("No replay: " + cannotReplay.reason()))
                    .toList();
            return new GameRecording(fileName, recorded, options, tickRate, null, Settings.DEFAULTS, notices);
        }
    }

    @Override
    public String name() {
        return fileName;
    }

    @Override
    public Settings settings(Side side) {
        return side == Side.B ? replaySettings : Settings.DEFAULTS.taking(replaySettings, Setting::shared);
    }

    @Override
    public GameRecording with(Side side, Settings settings) {
        Settings changed = side == Side.B ? settings : replaySettings.taking(settings, Setting::shared);
        return new GameRecording(fileName, recorded, options, tickRate, replay, changed, notices);
    }

    @Override
    public boolean takes(Side side, Setting<?> setting) {
        return setting.reach() == Setting.Reach.MEASURES || (side == Side.B && replay != null && Replay.takes(setting));
    }

    @Override
    public boolean has(Side side) {
        return side == Side.A || replay != null;
    }

    @Override
    public Recording recording(Side side, RecordingCache cache) {
        return side == Side.A
                ? recorded
                : cache.remembered(
                        List.of(requireNonNull(replay), replaySettings),
                        () -> requireNonNull(replay).draw(replaySettings));
    }

    @Override
    public RecordingAnalyzer analyzer(Side side, Recording recording) {
        return new RecordingAnalyzer(recording, replaySettings.get(Setting.STANDING_LIMIT), tickRate);
    }

    /** A is the game's own drawing, which no command makes. */
    @Override
    public String command(Side side, Selection selection) {
        List<String> words = new ArrayList<>(List.of(side == Side.A ? "check" : "replay", fileName));
        options.columns().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(
                        entry -> words.addAll(List.of("--column", entry.getKey().header() + "=" + entry.getValue())));
        options.fps().ifPresent(fps -> words.addAll(List.of("--fps", Decimals.plain(fps))));
        tickRate.ifPresent(rate -> words.addAll(List.of("--tick-rate", Decimals.plain(rate))));
        if (side == Side.B && replay != null) {
            words.addAll(replaySettings.flags(replaySettings.differences(replay.defaults())));
            words.addAll(ReproCommand.flags(selection));
        }
        return ReproCommand.line(words);
    }

    @Override
    public GameRecording fixedInB(Cause cause) {
        return replay == null ? this : with(Side.B, replay.defaults().taking(replaySettings, Setting::shared));
    }
}
