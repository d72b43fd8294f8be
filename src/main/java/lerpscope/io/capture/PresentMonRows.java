package lerpscope.io.capture;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.ParsedNumber;
import lerpscope.io.table.Table;
import lerpscope.settings.Decimals;

/** Reads the columns of PresentMon, which FrameView, OCAT and CapFrameX write too. */
final class PresentMonRows {
    /** Columns that add up to a frame's length: to 1.10 and from 2.3.1, from 2.1, and in 2.0. */
    static final List<List<String>> INTERVALS =
            List.of(List.of("msbetweenpresents"), List.of("frametime"), List.of("cpubusy", "cpuwait"));

    private PresentMonRows() {}

    static List<SwapChainFrames> read(Table table, List<String> names, List<String> notices) {
        int[] cells =
                INTERVALS.stream()
                        .filter(names::containsAll)
                        .findFirst()
                        .orElseThrow(() -> withoutFrames(names))
                        .stream()
                        .mapToInt(names::indexOf)
                        .toArray();
        int[] keyCells = Stream.of("application", "processid", "swapchainaddress")
                .mapToInt(names::indexOf)
                .toArray();
        int lastCell = Arrays.stream(cells).max().orElseThrow();
        NumberReader numbers = table.numbers();
        ParsedNumber parsed = new ParsedNumber();
        Map<List<String>, SwapChainFrames> streams = new LinkedHashMap<>();
        LongAdder rows = new LongAdder();
        LongAdder untimed = new LongAdder();
        table.forEachRow(lastCell + 1, lastCell == names.size() - 1, row -> {
            rows.increment();
            Limits.check(rows.sum(), Limits.CAPTURE_FRAMES, "frames in a capture");
            if (Arrays.stream(cells).anyMatch(cell -> numbers.isMissing(row, cell))) {
                untimed.increment();
                return;
            }
            double millis = Arrays.stream(cells)
                    .mapToDouble(cell -> numbers.read(row, cell, parsed).value())
                    .sum();
            streams.computeIfAbsent(
                            Arrays.stream(keyCells).mapToObj(row::text).toList(),
                            key -> new SwapChainFrames(key.get(0), key.get(1)))
                    .add(millis);
        });
        if (untimed.sum() > 0) {
            notices.add("Rows without a frame time were left out: " + Decimals.count(untimed.sum()) + ".");
        }
        return List.copyOf(streams.values());
    }

    private static UserError withoutFrames(List<String> names) {
        if (names.stream().anyMatch(name -> name.contains("fps") && name.matches(".*(av|min|%).*"))) {
            return new UserError(
                    "it is a summary, which holds no frames. Use the file beside it that has a row for each frame.");
        }
        return new UserError("it has no frame times: no column MsBetweenPresents, FrameTime, or CPUBusy and CPUWait."
                + " A recording of positions goes to \"check\".");
    }
}
