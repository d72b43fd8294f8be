package lerpscope.report.handover;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SideCaptions;
import lerpscope.presentation.HitstopRules;
import lerpscope.presentation.PerHit;
import lerpscope.recording.Events;
import lerpscope.recording.HitKind;
import lerpscope.recording.Shakes;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Millis;
import lerpscope.settings.Names;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** One side's values, in words that a programmer can build from without Lerpscope. */
final class HandOverText {
    private final ComparisonSnapshot snapshot;
    private final Side side;
    private final Settings settings;
    private final LengthUnit unit;

    HandOverText(ComparisonSnapshot snapshot, Side side, LengthUnit unit) {
        this.snapshot = snapshot;
        this.side = side;
        this.unit = unit;
        settings = snapshot.source().settings(side);
    }

    /** @param command that makes a recording of these values, where there is one */
    String whole(Optional<String> command) {
        List<String> lines = new ArrayList<>();
        lines.add("Hitstop for " + snapshot.source().name() + ", side " + side);
        if (!snapshot.source().isSimulated()) {
            TickHistory history = snapshot.recording(side).history();
            lines.add("Hits: "
                    + Names.some(
                            history.fight().attacks().stream()
                                    .map(hit -> "a " + hit.kind().noun() + " on " + hit.victim() + " at "
                                            + Decimals.fixed(
                                                    history.timeline().seconds(history.firstFrameWith(hit.tick())), 2)
                                            + " s")
                                    .toList(),
                            Names.IN_A_SENTENCE)
                    + ". Lengths are in the game's own units.");
        }
        lines.add("");
        for (HitKind kind : HitKind.values()) {
            lines.add(timeRow(SideCaptions.label(kind.noun()), millis(kind)));
        }
        lines.add(timeRow("Victim holds longer", settings.get(Setting.HITSTOP_VICTIM_MS)));
        lines.add(timeRow("Ease back over", settings.get(Setting.HITSTOP_EASE_MS)));
        lines.add(row("Victim shakes", shake(PerHit.VICTIM_SHAKE)));
        lines.add(row("Camera shakes", shake(PerHit.CAMERA_SHAKE)));
        lines.add("");
        lines.add("Mode: " + settings.text(Setting.HITSTOP_MODE) + ". "
                + settings.get(Setting.HITSTOP_MODE).sentence());
        lines.add("The frame that first shows a hit is drawn, and the freeze starts after it.");
        lines.add(
                settings.get(Setting.HITSTOP_EASE_MS) > 0
                        ? "Whatever is behind on release plays faster, at a steady rate, until the ease ends with no delay."
                        : "Whatever is behind on release jumps to the present.");
        if (PerHit.shakes(settings)) {
            lines.add("Shake is only drawn: the victim's across the blow, and the camera's along it. It swings "
                    + Decimals.plain(Shakes.SWINGS_A_SECOND)
                    + " times a second, and fades to nothing over the freeze or "
                    + HitstopRules.SHORTEST_SHAKE_NANOS / 1_000_000 + " ms, whichever is longer.");
        }
        lines.add("Frames are counted at " + Millis.FRAMES_A_SECOND
                + " fps, and a freeze holds only whole ones: round down. The simulation ticks "
                + Decimals.upTo(
                        requireNonNull(snapshot.recording(side).timeline().runner())
                                .tickRate(),
                        1) + " times a second.");
        if (settings.get(Setting.TELEPORT_THRESHOLD) > 0
                || snapshot.recording(side).history().ticksWith(Events.TELEPORT | Events.DASH).length > 0) {
            lines.add("");
            lines.addAll(new HandOverTeleports(snapshot, side, unit).lines());
        }
        command.ifPresent(
                line -> lines.addAll(List.of("", "To make its recording: lerpscope " + line + " --out recording.csv")));
        return String.join("\n", lines) + "\n";
    }

    /** The three lengths, for a caption. */
    String lengthsLine() {
        return Stream.of(HitKind.values())
                .map(kind -> SideCaptions.label(kind.noun()) + " " + Decimals.upTo(millis(kind), 0) + " ms ("
                        + frames(millis(kind)) + ")")
                .collect(Collectors.joining("  ·  "));
    }

    /** The mode and whatever else is in use, for a caption. */
    String restLine() {
        List<String> parts = new ArrayList<>(List.of("Freezes the " + settings.text(Setting.HITSTOP_MODE)));
        if (settings.get(Setting.HITSTOP_VICTIM_MS) > 0) {
            parts.add("victim +" + Decimals.upTo(settings.get(Setting.HITSTOP_VICTIM_MS), 0) + " ms");
        }
        if (settings.get(Setting.HITSTOP_EASE_MS) > 0) {
            parts.add("ease " + Decimals.upTo(settings.get(Setting.HITSTOP_EASE_MS), 0) + " ms");
        }
        if (PerHit.shakes(settings)) {
            parts.add("shake: victim " + shakeRange(PerHit.VICTIM_SHAKE) + ", camera " + shakeRange(PerHit.CAMERA_SHAKE)
                    + " " + unit.name());
        }
        return String.join("  ·  ", parts);
    }

    private double millis(HitKind kind) {
        return PerHit.LENGTH.in(settings, kind);
    }

    /** One length, or where they differ that of each kind of hit. */
    private String shake(PerHit shake) {
        List<String> lengths = Stream.of(HitKind.values())
                .map(kind -> unit.number(shake.in(settings, kind)) + " " + unit.name())
                .toList();
        return Set.copyOf(lengths).size() == 1
                ? lengths.get(0)
                : lengths.get(0) + " on a light hit, " + lengths.get(1) + " on a heavy one, " + lengths.get(2)
                        + " on a kill";
    }

    private String shakeRange(PerHit shake) {
        DoubleSummaryStatistics range = Stream.of(HitKind.values())
                .mapToDouble(kind -> shake.in(settings, kind))
                .summaryStatistics();
        return (range.getMin() < range.getMax() ? unit.number(range.getMin()) + " to " : "")
                + unit.number(range.getMax());
    }

    private static String frames(double millis) {
        String count = Millis.framesText(millis);
        return count + (count.equals("1") ? " frame" : " frames");
    }

    private static String timeRow(String label, double millis) {
        return row(label, String.format(Locale.ROOT, "%-12s%s", Decimals.plain(millis) + " ms", frames(millis)));
    }

    private static String row(String label, String value) {
        return String.format(Locale.ROOT, "  %-22s%s", label, value);
    }
}
