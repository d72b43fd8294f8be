package lerpscope.io.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lerpscope.guard.Progress;
import lerpscope.guard.Workers;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.Version;
import lerpscope.io.csv.columns.Column;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorDescription;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import org.jspecify.annotations.Nullable;

/** Writes a recording as CSV, one row for each actor on each frame. */
public final class RecordingWriter {
    /** With the header, Excel's 1,048,576. */
    public static final long ROWS_EXCEL_OPENS = 1_048_575;

    private static final int ALPHA_DECIMALS = 6;

    /** Without it Excel reads the file in the local code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Blocks of about this many rows are turned into text side by side. */
    private static final int BLOCK_ROWS = 4000;

    private static final int BLOCKS_AT_ONCE = 16;

    private final Recording recording;
    private final int decimals;
    private final boolean hasDepth;
    private final List<OptionalColumns.Written> optional;
    private final String settingsCell;
    private final Map<String, ActorDescription> descriptions;
    private final String runError;
    private final Set<Column> ofDescriptions;

    /** In the order in which they first appear, which is that of the rows of a frame. */
    private final List<Track> tracks;

    private RecordingWriter(Recording recording, String settingsCell) {
        this.settingsCell = settingsCell;
        this.recording = recording;
        decimals = recording.history().precision().positionDecimals();
        hasDepth = recording
                .tracksAndOtherCameras()
                .anyMatch(track -> track.drawn().hasDepth()
                        || track.actor().log().positions().hasDepth()
                        || hasDepth(track.actor().movedBetweenTicks()));
        optional = OptionalColumns.of(recording);
        descriptions = recording.descriptions();
        runError = recording.history().omissions().runError();
        ofDescriptions = descriptions.isEmpty() && runError.isEmpty()
                ? Set.of()
                : EnumSet.range(Column.SCRIPT, Column.RUN_ERROR);
        tracks = recording
                .tracksAndOtherCameras()
                .sorted(Comparator.comparingInt(track -> track.actor().firstFrame()))
                .toList();
    }

    private static boolean hasDepth(@Nullable Points points) {
        return points != null && points.hasDepth();
    }

    /** The file's content, given the command that makes it again. */
    public static AtomicFileWriter.Content csv(Recording recording, String command, Progress progress) {
        return stream ->
                new RecordingWriter(recording, "lerpscope " + Version.NUMBER + ": " + command).write(stream, progress);
    }

    /** What to tell the user about a file of this size, if anything. */
    public static Optional<String> sizeWarning(Recording recording) {
        long rows = recording.history().rows();
        return rows <= ROWS_EXCEL_OPENS
                ? Optional.empty()
                : Optional.of("It has " + Decimals.count(rows)
                        + " rows, and Excel opens only 1,048,576: export a range or fewer actors for that.");
    }

    private void write(OutputStream stream, Progress progress) throws IOException {
        stream.write((BYTE_ORDER_MARK + String.join(",", header()) + "\n").getBytes(StandardCharsets.UTF_8));
        int frames = recording.timeline().size();
        int blockFrames = (int) Math.min(
                BLOCK_ROWS, 1 + (long) BLOCK_ROWS * frames / recording.history().rows());
        for (int done = 0; done < frames; done += BLOCKS_AT_ONCE * blockFrames) {
            List<Integer> starts = Stream.iterate(done, start -> start < frames, start -> start + blockFrames)
                    .limit(BLOCKS_AT_ONCE)
                    .toList();
            for (RowText block : Workers.map(starts, start -> block(start, Math.min(frames, start + blockFrames)))) {
                block.writeTo(stream);
            }
            progress.reached(Math.min(1, (done + (double) BLOCKS_AT_ONCE * blockFrames) / frames));
        }
        writeDescriptions(stream);
    }

    /** These rows have no position. They let the file give the same verdict and fixes as the one that it came from. */
    private void writeDescriptions(OutputStream stream) throws IOException {
        RowText rows = new RowText();
        Consumer<Map<Column, String>> addRow = cells -> {
            header().forEach(
                            name -> rows.text(Column.named(name).map(cells::get).orElse("")));
            rows.endRow();
        };
        descriptions.forEach((name, actor) -> addRow.accept(Map.of(
                Column.ACTOR,
                name,
                Column.SCRIPT,
                actor.script(),
                Column.SCENE,
                actor.scene(),
                Column.RIDES_ON,
                actor.ridesOn(),
                Column.TRAITS,
                String.join(" ", new TreeSet<>(actor.traits())))));
        if (!runError.isEmpty()) {
            addRow.accept(Map.of(Column.RUN_ERROR, runError));
        }
        rows.writeTo(stream);
    }

    private RowText block(int fromFrame, int untilFrame) {
        List<Track> present = tracks.stream()
                .filter(track ->
                        track.actor().firstFrame() < untilFrame && track.actor().endFrame() > fromFrame)
                .toList();
        List<String> kinds = present.stream().map(this::kindOf).toList();
        RowText rows = new RowText();
        boolean isFirstRow = fromFrame <= tracks.get(0).actor().firstFrame();
        for (int frame = fromFrame; frame < untilFrame; frame++) {
            for (int index = 0; index < present.size(); index++) {
                if (present.get(index).actor().isOn(frame)) {
                    addRow(rows, present.get(index), kinds.get(index), frame, isFirstRow);
                    isFirstRow = false;
                }
            }
        }
        return rows;
    }

    private List<String> header() {
        Stream<String> always = Stream.of(
                        "frame",
                        "time",
                        "tick",
                        "actor",
                        "kind",
                        "sim_x",
                        "sim_y",
                        "sim_z",
                        "render_x",
                        "render_y",
                        "render_z",
                        "alpha",
                        "alpha_raw",
                        "stride",
                        "epoch",
                        "event",
                        "frozen",
                        "camera_x",
                        "camera_y",
                        "camera_z",
                        "settings")
                .filter(name -> hasDepth || !name.endsWith("_z"));
        List<String> header = new ArrayList<>(always.toList());
        optional.forEach(written -> header.add(written.column().header()));
        if (!recording.madeWith().isEmpty()) {
            header.add(Column.ENGINE.header());
        }
        ofDescriptions.forEach(column -> header.add(column.header()));
        return header;
    }

    private void addRow(RowText row, Track track, String kind, int frame, boolean isFirst) {
        FrameTimeline timeline = recording.timeline();
        Actor actor = track.actor();
        int sample = frame - actor.firstFrame();
        Points camera = recording.camera();
        row.whole(timeline.numbers()[frame]);
        row.scaled(
                timeline.timeNanos()[frame], 9, recording.history().precision().timeDecimals());
        row.number(actor.hasTicks() ? actor.tick(sample) : Double.NaN, 0);
        row.text(actor.name());
        row.text(kind);
        Points moved = actor.movedBetweenTicks();
        addPosition(row, moved != null ? moved.get(sample) : actor.hasTicks() ? actor.simulated(sample) : null);
        addPosition(row, track.drawn().get(sample));
        row.number(track.alphaAt(sample), ALPHA_DECIMALS);
        row.number(track.rawAlphaAt(sample), ALPHA_DECIMALS);
        row.number(sample == 0 ? Double.NaN : track.stride(sample), decimals);
        row.whole(timeline.epoch()[frame]);
        row.text(eventWord(actor.events(sample)));
        row.whole(track.frozen().get(sample) ? 1 : 0);
        addPosition(row, camera == null ? null : camera.get(frame));
        row.text(isFirst ? settingsCell : "");
        for (OptionalColumns.Written written : optional) {
            row.number(written.value().of(track, sample), written.decimals());
        }
        if (!recording.madeWith().isEmpty()) {
            row.text(isFirst ? recording.madeWith().text() : "");
        }
        ofDescriptions.forEach(column -> row.text(""));
        row.endRow();
    }

    private String kindOf(Track track) {
        return recording.otherCameras().contains(track)
                ? Recording.CAMERA
                : Domain.Choice.word(track.actor().log().kind());
    }

    private static String eventWord(int events) {
        if (Events.has(events, Events.SPAWN)) {
            return "spawn";
        }
        if (Events.has(events, Events.TELEPORT)) {
            return "teleport";
        }
        return Events.has(events, Events.HIT) ? "hit" : Events.has(events, Events.DASH) ? "dash" : "";
    }

    private void addPosition(RowText row, @Nullable Vec position) {
        for (int axis = 0; axis < (hasDepth ? 3 : 2); axis++) {
            row.number(position == null ? Double.NaN : position.along(axis), decimals);
        }
    }
}
