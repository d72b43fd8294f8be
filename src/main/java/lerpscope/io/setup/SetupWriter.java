package lerpscope.io.setup;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.recording.Attack;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;
import lerpscope.simulation.loop.FrameTimeCapture;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.simulation.world.Scenario;
import lerpscope.simulation.world.ScriptStep;

/** Writes a set-up as TOML that people can read and edit. A library's writer would put it all in dotted keys. */
public final class SetupWriter {
    private static final int FRAMES_A_LINE = 10;
    private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+");

    /** The values of a step's optional keys that mean the same as leaving the key out. */
    private static final List<String> UNSET = List.of("0", "false");

    private final StringBuilder toml = new StringBuilder();

    private SetupWriter() {}

    /** Every setting is written, so that the file means the same if a later release changes a default. */
    public static String toml(Setup setup, InitialView view) {
        SetupWriter writer = new SetupWriter();
        Scenario scenario = setup.scenario();
        writer.toml.append("# A Lerpscope set-up. Open it in the window, or give it to \"lerpscope run\".\n");
        writer.entry("format", String.valueOf(SetupFile.FORMAT));
        writer.entry("name", quoted(scenario.name()));
        writer.entry("about", quoted(scenario.about()));
        writer.entry("floors", list(scenario.floors().stream().map(SetupWriter::point)));
        writer.settings(setup.a(), true);
        writer.lines("inputs", setup.inputs().stream().map(SetupWriter::input).toList());
        writer.heading("[a]").settings(setup.a(), false);
        writer.heading("[b]").settings(setup.b(), false);
        writer.heading("[window]").view(view);
        scenario.definitions().forEach(definition -> writer.heading("[[actor]]").definition(definition));
        FrameTimeCapture capture = setup.capture();
        if (capture != null) {
            writer.heading("[pacing]")
                    .capture(capture.covering(Math.max(
                            setup.a().nanosOfSeconds(Setting.SECONDS), setup.b().nanosOfSeconds(Setting.SECONDS))));
        }
        return writer.finish();
    }

    public static String toml(ReplaySetup replay) {
        SetupWriter writer = new SetupWriter();
        writer.toml.append(
                replay.recording().isEmpty()
                        ? "# How Lerpscope replays the recording.csv of this report. Open the zip itself to use it.\n"
                        : "# A Lerpscope set-up. Open it in the window, to replay a game's recording with these values.\n");
        writer.entry("format", String.valueOf(SetupFile.FORMAT));
        if (!replay.recording().isEmpty()) {
            writer.entry("recording", quoted(replay.recording()));
        }
        writer.entry(Setting.STANDING_LIMIT.name(), replay.settings().text(Setting.STANDING_LIMIT));
        writer.entryUnless(ReplaySetup.TICK_RATE, replay.tickRate().orElse(0), 0);
        List<Attack> hits = replay.hits();
        if (hits != null && hits.isEmpty()) {
            writer.entry("hits", "[]");
        } else if (hits != null) {
            writer.lines("hits", hits.stream().map(SetupWriter::hit).toList());
        }
        writer.heading("[" + ReplaySetup.TABLE + "]").settings(replay.settings(), false);
        writer.heading("[window]").view(replay.view());
        return writer.finish();
    }

    public static String toml(ComparisonSetup comparison) {
        SetupWriter writer = new SetupWriter();
        writer.toml.append(
                "# How Lerpscope compares the two recordings of this report. Open the zip itself to use it.\n");
        writer.entry("format", String.valueOf(SetupFile.FORMAT));
        writer.entry(Setting.STANDING_LIMIT.name(), Decimals.plain(comparison.standingLimit()));
        writer.heading("[" + ComparisonSetup.TABLE + "]");
        writer.entry(ComparisonSetup.OFFSET, Decimals.plain(comparison.offsetSeconds()));
        writer.entryUnless(
                ComparisonSetup.TICK_RATE_BEFORE, comparison.tickRateBefore().orElse(0), 0);
        writer.entryUnless(
                ComparisonSetup.TICK_RATE_AFTER, comparison.tickRateAfter().orElse(0), 0);
        writer.heading("[window]").view(comparison.view());
        return writer.finish();
    }

    /** A file over the reader's limit could never be opened, and might take the place of a good one. */
    private String finish() {
        String text = toml.toString();
        if (text.getBytes(StandardCharsets.UTF_8).length > Limits.SETUP_FILE_BYTES) {
            throw new UserError(
                    "The set-up would be over " + (Limits.SETUP_FILE_BYTES >> 20)
                            + " MB, which is more than can be opened, so nothing was written. Make the run shorter, or leave out the frame-time capture.");
        }
        return text;
    }

    private void settings(Settings settings, boolean shared) {
        Setting.all().stream().filter(setting -> setting.shared() == shared).forEach(setting -> {
            String text = settings.text(setting);
            entry(setting.name(), NUMBER.matcher(text).matches() ? text : quoted(text));
        });
    }

    private void view(InitialView view) {
        entry("actor", quoted(view.actor()));
        entry("panel", quoted(view.panel()));
        entry("playhead", Decimals.plain(view.playheadSeconds()));
        entry("range", list(view.rangeSeconds().stream().map(Decimals::plain)));
        entryUnless("units-across", view.unitsAcross(), 0);
        entryUnless("chart-seconds", view.chartSeconds(), 0);
        if (view.inFeel()) {
            entry("feel", "true");
        }
        if (view.closeUp()) {
            entry("close-up", "true");
        }
    }

    private void definition(ActorDefinition definition) {
        entry("name", quoted(definition.name()));
        entry("kind", word(definition.kind()));
        entry("at", point(definition.at()));
        if (definition.muted()) {
            entry("muted", "true");
        }
        if (definition.isAttached()) {
            entry("parent", quoted(definition.parent()));
            return;
        }
        entryUnless("facing", definition.facing(), 0);
        entryUnless("turn-rate", definition.turnRate(), ActorDefinition.DEFAULT_TURN_RATE);
        entryUnless("count", definition.count(), 1);
        entryUnless("spread", definition.spread(), 0);
        definition.seed().ifPresent(seed -> entry("seed", String.valueOf(seed)));
        entryUnless("spawn", definition.spawnSeconds(), 0);
        entryUnless("respawn", definition.respawnSeconds(), 0);
        entry("repeat", String.valueOf(definition.repeats()));
        lines("script", definition.script().stream().map(SetupWriter::step).toList());
    }

    private void capture(FrameTimeCapture capture) {
        List<String> millis = capture.frameNanos().stream()
                .map(nanos -> Decimals.plain(nanos / 1e6))
                .toList();
        entry("file", quoted(capture.fileName()));
        if (!capture.process().isEmpty()) {
            entry("process", quoted(capture.process()));
        }
        lines(
                "frame-ms",
                IntStream.iterate(0, from -> from < millis.size(), from -> from + FRAMES_A_LINE)
                        .mapToObj(from ->
                                String.join(", ", millis.subList(from, Math.min(millis.size(), from + FRAMES_A_LINE))))
                        .toList());
    }

    private static String step(ScriptStep step) {
        StringJoiner fields = new StringJoiner(", ", "{ ", " }").add("do = " + word(step.verb()));
        for (String key : step.verb().keys()) {
            String value = switch (key) {
                case "to", "towards" -> point(step.to());
                case "target" -> quoted(step.target());
                case "speed" -> Decimals.plain(step.speed());
                case "distance" -> Decimals.plain(step.distance());
                case "degrees" -> Decimals.plain(step.degrees());
                case "heavy" -> String.valueOf(step.heavy());
                default -> Decimals.plain(step.seconds());
            };
            if (!UNSET.contains(value) || step.verb().requiredKeys().contains(key)) {
                fields.add(key + " = " + value);
            }
        }
        return fields.toString();
    }

    private static String hit(Attack hit) {
        return "{ tick = " + hit.tick() + ", kind = " + word(hit.kind()) + ", victim = " + quoted(hit.victim())
                + (hit.attacker().isEmpty() ? "" : ", attacker = " + quoted(hit.attacker())) + " }";
    }

    private static String input(PlayerInput input) {
        return "{ at = " + Decimals.plain(input.seconds()) + ", keys = "
                + list(input.keys().stream().sorted().map(SetupWriter::word)) + " }";
    }

    private SetupWriter heading(String heading) {
        toml.append('\n').append(heading).append('\n');
        return this;
    }

    private void entry(String key, String value) {
        toml.append(key).append(" = ").append(value).append('\n');
    }

    private void entryUnless(String key, double value, double usual) {
        if (value != usual) {
            entry(key, Decimals.plain(value));
        }
    }

    private void lines(String key, List<String> items) {
        if (!items.isEmpty()) {
            entry(key, items.stream().collect(Collectors.joining(",\n  ", "[\n  ", ",\n]")));
        }
    }

    private static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "[", "]"));
    }

    private static String point(Vec point) {
        return list(Stream.of(point.x(), point.y()).map(Decimals::plain));
    }

    private static String word(Enum<?> value) {
        return quoted(Domain.Choice.word(value));
    }

    /** TOML's basic strings are JSON's, except that DEL must be escaped too. */
    private static String quoted(String text) {
        return TextNode.valueOf(text).toString().replace("\u007f", "\\u007F");
    }
}
