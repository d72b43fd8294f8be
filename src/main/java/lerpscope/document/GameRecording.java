package lerpscope.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.guard.UserError;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.setup.ReplaySetup;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Attack;
import lerpscope.recording.Recording;
import lerpscope.replay.Replay;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import org.jspecify.annotations.Nullable;

/**
 * A recording from a game as A, and its replay as B.
 *
 * @param run stands for one run of the game, and stays the same while its recording grows
 * @param fileName without folders
 * @param tickRate as the user gave it, in place of the fitted one
 * @param markedHits those of the replay, once the user has changed the ones that the file logs
 * @param notices what reading found, and why there is no replay where there is none
 * @param live while the game is still writing, the findings of the whole run, of which {@code recorded} may be a part
 * @param lacksItsStart whether {@code recorded} is only the newest stretch of such a run
 */
public record GameRecording(
        Object run,
        String fileName,
        Recording recorded,
        ImportOptions options,
        OptionalDouble tickRate,
        @Nullable Replay replay,
        Settings replaySettings,
        @Nullable List<Attack> markedHits,
        List<String> notices,
        @Nullable Assessment live,
        boolean lacksItsStart)
        implements Source {

    public static GameRecording of(
            String fileName, ImportedRecording imported, ImportOptions options, OptionalDouble tickRate) {
        return ofRun(new Object(), fileName, imported, options, tickRate).withReplay();
    }

    /** One state of a run, without a replay. */
    public static GameRecording ofRun(
            Object run, String fileName, ImportedRecording imported, ImportOptions options, OptionalDouble tickRate) {
        return new GameRecording(
                run,
                fileName,
                imported.recording(),
                options,
                tickRate,
                null,
                Settings.DEFAULTS,
                null,
                imported.notices(),
                null,
                false);
    }

    public GameRecording withLive(@Nullable Assessment newest) {
        return new GameRecording(
                run,
                fileName,
                recorded,
                options,
                tickRate,
                replay,
                replaySettings,
                markedHits,
                notices,
                newest,
                lacksItsStart);
    }

    public GameRecording withHits(@Nullable List<Attack> hits) {
        return new GameRecording(
                run, fileName, recorded, options, tickRate, replay, replaySettings, hits, notices, live, lacksItsStart);
    }

    /** Those that its replay shows. */
    public List<Attack> hits() {
        return markedHits != null ? markedHits : replay == null ? List.of() : replay.loggedHits();
    }

    /** The values of its replay, to be saved or sent. */
    public ReplaySetup setup(String recordingPath, InitialView view) {
        return new ReplaySetup(recordingPath, replaySettings, tickRate, markedHits, view);
    }

    public GameRecording with(ReplaySetup setup) {
        return with(Side.B, setup.settings()).withHits(setup.hits());
    }

    public GameRecording lackingItsStart(boolean lacks) {
        return new GameRecording(
                run, fileName, recorded, options, tickRate, replay, replaySettings, markedHits, notices, live, lacks);
    }

    /** With a replay fitted to it, or else a notice of why there can be none. */
    public GameRecording withReplay() {
        try {
            Replay fitted = Replay.of(new RecordingAnalyzer(recorded, Setting.STANDING_LIMIT.defaultValue(), tickRate));
            return new GameRecording(
                    run,
                    fileName,
                    recorded,
                    options,
                    tickRate,
                    fitted,
                    fitted.defaults(),
                    markedHits,
                    notices,
                    live,
                    lacksItsStart);
        } catch (UserError cannotReplay) {
            List<String> all = Stream.concat(notices.stream(), Stream.of("No replay: " + cannotReplay.reason()))
                    .distinct()
                    .toList();
            return new GameRecording(
                    run,
                    fileName,
                    recorded,
                    options,
                    tickRate,
                    null,
                    Settings.DEFAULTS,
                    markedHits,
                    all,
                    live,
                    lacksItsStart);
        }
    }

    /** Under another name, to tell it from a recording in a file of the same name. */
    public GameRecording named(String name) {
        return new GameRecording(
                run,
                name,
                recorded,
                options,
                tickRate,
                replay,
                replaySettings,
                markedHits,
                notices,
                live,
                lacksItsStart);
    }

    @Override
    public String name() {
        return fileName;
    }

    @Override
    public SideSource side(Side side) {
        return side == Side.B && replay != null ? new ReplayedSide(this, replay) : new RecordedSide(this);
    }

    @Override
    public GameRecording with(Side side, Settings settings) {
        Settings changed = side == Side.B ? settings : replaySettings.taking(settings, Setting::shared);
        return new GameRecording(
                run, fileName, recorded, options, tickRate, replay, changed, markedHits, notices, live, lacksItsStart);
    }

    @Override
    public GameRecording updatedWith(GameRecording later) {
        if (!later.run.equals(run)) {
            return this;
        }
        List<Setting<?>> chosen = replay == null ? List.of() : replaySettings.differences(replay.defaults());
        return later.with(Side.B, later.replaySettings.taking(replaySettings, chosen::contains))
                .measuredUnder(replaySettings)
                .withHits(markedHits)
                .named(fileName);
    }

    /** Takes only the settings that say how it is measured. */
    GameRecording measuredUnder(Settings settings) {
        return with(Side.B, replaySettings.taking(settings, setting -> setting.reach() == Setting.Reach.MEASURES));
    }

    @Override
    public boolean has(Side side) {
        return side == Side.A || replay != null;
    }

    RecordingAnalyzer analyzerOf(Recording recording) {
        return new RecordingAnalyzer(recording, replaySettings.get(Setting.STANDING_LIMIT), tickRate);
    }

    /** A command on its file, with the flags that read it as it was read here. */
    List<String> commandWords(String command) {
        List<String> words = new ArrayList<>(List.of(command, ReproCommand.file(fileName)));
        options.columns().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(
                        entry -> words.addAll(List.of("--column", entry.getKey().header() + "=" + entry.getValue())));
        options.fps().ifPresent(fps -> words.addAll(List.of("--fps", Decimals.plain(fps))));
        tickRate.ifPresent(rate -> words.addAll(List.of("--tick-rate", Decimals.plain(rate))));
        return words;
    }

    @Override
    public GameRecording fixedInB(Cause cause) {
        return replay == null ? this : with(Side.B, replay.defaults().taking(replaySettings, Setting::shared));
    }
}
