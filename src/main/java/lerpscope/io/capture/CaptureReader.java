package lerpscope.io.capture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.io.table.Table;
import lerpscope.settings.Decimals;
import lerpscope.simulation.loop.FrameTimeCapture;

/** Reads the frame times of one process from a capture. */
public final class CaptureReader {
    /** Windows' compositor presents more often than most games, and is in nearly every capture. */
    private static final String COMPOSITOR = "dwm.exe";

    private static final int NAMES_SHOWN = 8;
    private static final Set<String> FAMILIAR = Set.of(
            "application", "processid", "msbetweenpresents", "frametime", "cpubusy", "cpuwait", "fps", "elapsed");

    private CaptureReader() {}

    /** Takes the busiest stream of a process, given by name or id; by default of any but the compositor. */
    public static CaptureFile read(Path file, Optional<String> process) {
        String fileName = String.valueOf(file.getFileName());
        List<String> notices = new ArrayList<>();
        return InputFile.read(file, input -> {
            List<SwapChainFrames> streams =
                    InputFile.hasExtension(file, ".json") || CapFrameXJson.startsLikeJson(input.text())
                            ? List.of(CapFrameXJson.read(input, notices))
                            : Table.read(
                                    input,
                                    header -> FAMILIAR.contains(plain(header)),
                                    Progress.NONE,
                                    table -> streams(table, notices));
            return choose(streams, fileName, process, notices);
        });
    }

    private static List<SwapChainFrames> streams(Table table, List<String> notices) {
        List<String> names = table.headers().stream().map(CaptureReader::plain).toList();
        List<SwapChainFrames> streams = names.containsAll(MangoHudRows.COLUMNS)
                ? List.of(MangoHudRows.read(table, names))
                : PresentMonRows.read(table, names, notices);
        notices.addAll(table.notices());
        return streams;
    }

    private static CaptureFile choose(
            List<SwapChainFrames> streams, String fileName, Optional<String> process, List<String> notices) {
        if (streams.stream().allMatch(stream -> stream.frameNanos.isEmpty())) {
            throw new UserError(
                    streams.stream().anyMatch(stream -> stream.generated > 0)
                            ? "it holds only generated frames: no row's FrameType is \"Application\"."
                            : "it holds no frames.");
        }
        SwapChainFrames busiest = streams.stream()
                .filter(stream -> process.map(stream::isNamed).orElseGet(() -> !stream.isNamed(COMPOSITOR)))
                .max(Comparator.comparingInt(stream -> stream.frameNanos.size()))
                .orElseThrow(() -> new UserError(process.map(name -> "it has no process " + Table.quoted(name))
                                .orElse("it has no frames but the compositor's")
                        + ". " + choices(streams)));
        if (streams.size() > 1) {
            notices.add("Took the " + Decimals.count(busiest.frameNanos.size()) + " frames of "
                    + Table.quoted(busiest.application)
                    + " (process " + busiest.processId + "), one of " + streams.size() + " streams."
                    + (process.isEmpty() ? " " + choices(streams) : ""));
        }
        if (busiest.generated > 0) {
            notices.add("Generated frames are not the game's, and were left out: " + Decimals.count(busiest.generated)
                    + ".");
        }
        return new CaptureFile(
                new FrameTimeCapture(fileName, process.orElse(""), busiest.frameNanos), List.copyOf(notices));
    }

    private static String choices(List<SwapChainFrames> streams) {
        List<String> names = streams.stream()
                .map(stream -> stream.application)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        return names.isEmpty()
                ? "It names none: leave --pacing-process out."
                : "--pacing-process takes a process id or one of " + Table.someQuoted(names, NAMES_SHOWN) + ".";
    }

    private static String plain(String header) {
        return header.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
    }
}
