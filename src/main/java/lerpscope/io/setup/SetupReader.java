package lerpscope.io.setup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Attack;
import lerpscope.recording.HitKind;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.setup.ScenarioOrigin;
import lerpscope.setup.Setup;
import lerpscope.simulation.loop.FrameTimeCapture;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.simulation.world.Scenario;
import org.jspecify.annotations.Nullable;

/** Reads the settings, inputs and view of a set-up file. */
final class SetupReader {
    private static final Domain.Range SECONDS = Domain.Range.decimal(0, Limits.SECONDS);

    /** A view of a game's recording is in that game's time. */
    private static final Domain.Range ANY_TIME = Domain.Range.decimal(-1e10, 1e10);

    private SetupReader() {}

    private static void checkFormat(TomlTable file) {
        int format = file.value("format", Domain.Range.whole(1, Integer.MAX_VALUE), 1.0)
                .intValue();
        if (format > SetupFile.FORMAT) {
            throw file.mistake(
                    "format",
                    "is " + format + ", and this Lerpscope reads up to " + SetupFile.FORMAT + ": use a newer release");
        }
    }

    static ReplaySetup readReplay(TomlTable file) {
        checkFormat(file);
        file.allowOnly(keys("format", "recording", "hits", ReplaySetup.TICK_RATE, ReplaySetup.TABLE, "window"));
        return new ReplaySetup(
                file.text("recording", ""),
                side(file, ReplaySetup.TABLE, Settings.DEFAULTS),
                tickRate(file, ReplaySetup.TICK_RATE),
                file.has("hits")
                        ? file.tables("hits").stream().map(SetupReader::hit).toList()
                        : null,
                view(file.table("window")));
    }

    private static Attack hit(TomlTable hit) {
        hit.allowOnly(List.of("tick", "kind", "victim", "attacker"));
        hit.require("victim");
        return Attack.marked(
                hit.value("tick", Domain.Range.whole(Integer.MIN_VALUE, Integer.MAX_VALUE))
                        .intValue(),
                hit.text("attacker", ""),
                hit.text("victim", ""),
                hit.value("kind", Domain.Choice.of(HitKind.class), HitKind.LIGHT));
    }

    static ComparisonSetup readComparison(TomlTable file) {
        checkFormat(file);
        Setting<Double> limit = Setting.STANDING_LIMIT;
        file.allowOnly(List.of("format", limit.name(), ComparisonSetup.TABLE, "window"));
        TomlTable table = file.table(ComparisonSetup.TABLE);
        table.allowOnly(
                List.of(ComparisonSetup.TICK_RATE_BEFORE, ComparisonSetup.TICK_RATE_AFTER, ComparisonSetup.OFFSET));
        return new ComparisonSetup(
                file.value(limit.name(), limit.domain(), limit.defaultValue()),
                tickRate(table, ComparisonSetup.TICK_RATE_BEFORE),
                tickRate(table, ComparisonSetup.TICK_RATE_AFTER),
                table.value(ComparisonSetup.OFFSET, ANY_TIME, 0.0),
                view(file.table("window")));
    }

    private static OptionalDouble tickRate(TomlTable table, String key) {
        double rate = table.value(key, ImportOptions.RATE, 0.0);
        return rate > 0 ? OptionalDouble.of(rate) : OptionalDouble.empty();
    }

    static SetupFile read(TomlTable file, String originName) {
        checkFormat(file);
        if (file.has(ReplaySetup.TABLE) || file.has(ComparisonSetup.TABLE)) {
            throw new UserError(
                    file.has("recording")
                            ? "this holds the values of a game's recording, and no scenario: open it in the window"
                            : "this belongs to a report on a game's recording: open the report's zip, or a CSV file in it");
        }
        file.allowOnly(keys("format", "name", "about", "floors", "actor", "inputs", "pacing", "a", "b", "window"));
        Settings a = side(file, "a", Settings.DEFAULTS);
        Scenario scenario = ScenarioReader.read(file, originName.replaceFirst("\\.toml$", ""));
        Setup setup = new Setup(
                        new ScenarioOrigin(originName, a),
                        scenario,
                        List.of(),
                        capture(file),
                        a,
                        side(file, "b", Settings.DEFAULTS))
                .withInputs(inputs(file));

        TomlTable window = file.table("window");
        window.allowOnly(keys(
                "feel", "close-up", "actor", "panel", "playhead", "range", "units-across", "chart-seconds", "a", "b"));
        Setup inWindow = setup.with(Side.A, side(window, "a", setup.a())).with(Side.B, side(window, "b", setup.b()));
        return new SetupFile(setup, inWindow, view(window));
    }

    private static List<String> keys(String... own) {
        return Stream.concat(Stream.of(own), Setting.all().stream().map(Setting::name))
                .toList();
    }

    /** A setting in the outer table is for both sides; one in a side's own table is for that side. */
    private static Settings side(TomlTable outer, String key, Settings base) {
        TomlTable own = outer.table(key);
        for (Setting<?> setting : Setting.all()) {
            if (setting.shared() && own.has(setting.name())) {
                throw own.mistake(setting.name(), "is shared by A and B: move it above the first [table]");
            }
        }
        own.allowOnly(Setting.all().stream()
                .filter(setting -> !setting.shared())
                .map(Setting::name)
                .toList());
        Settings settings = base;
        for (Setting<?> setting : Setting.all()) {
            settings = apply(own, setting, apply(outer, setting, settings));
        }
        return settings;
    }

    private static <T> Settings apply(TomlTable table, Setting<T> setting, Settings settings) {
        return table.has(setting.name())
                ? settings.with(setting, table.value(setting.name(), setting.domain()))
                : settings;
    }

    private static List<PlayerInput> inputs(TomlTable file) {
        List<PlayerInput> inputs = new ArrayList<>();
        for (TomlTable input : file.tables("inputs")) {
            input.allowOnly(List.of("at", "keys"));
            inputs.add(new PlayerInput(
                    input.value("at", SECONDS),
                    Set.copyOf(input.values("keys", Domain.Choice.of(PlayerInput.Key.class)))));
        }
        inputs.sort(Comparator.comparingDouble(PlayerInput::seconds));
        return inputs;
    }

    private static @Nullable FrameTimeCapture capture(TomlTable file) {
        if (!file.has("pacing")) {
            return null;
        }
        TomlTable pacing = file.table("pacing");
        pacing.allowOnly(List.of("file", "process", "frame-ms"));
        List<Long> nanos = pacing.values("frame-ms", Domain.Range.decimal(0, Limits.SECONDS * 1000.0)).stream()
                .map(millis -> Math.round(millis * 1e6))
                .toList();
        try {
            return new FrameTimeCapture(pacing.text("file", "capture.csv"), pacing.text("process", ""), nanos);
        } catch (UserError empty) {
            throw empty.at("pacing.frame-ms");
        }
    }

    private static InitialView view(TomlTable window) {
        String panel = window.text("panel", "").toLowerCase(Locale.ROOT);
        if (!panel.isEmpty() && !InitialView.PANELS.contains(panel)) {
            throw window.mistake("panel", "must be one of " + String.join(", ", InitialView.PANELS));
        }
        List<Double> range = window.values("range", ANY_TIME);
        if (!range.isEmpty() && (range.size() != 2 || range.get(0) >= range.get(1))) {
            throw window.mistake("range", "must be a start and a later end in seconds, such as [1, 2.5]");
        }
        return new InitialView(
                window.text("actor", ""),
                panel,
                window.value("playhead", ANY_TIME, 0.0),
                range,
                window.value("units-across", Domain.Range.decimal(0, 1e9), 0.0),
                window.value("chart-seconds", Domain.Range.decimal(0, 1e9), 0.0),
                window.value("feel", ScenarioReader.YES_NO, false),
                window.value("close-up", ScenarioReader.YES_NO, false));
    }
}
