package lerpscope.io.csv.tracks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.rows.ActorRows;
import lerpscope.io.csv.rows.RowCollector;
import lerpscope.io.table.Table;
import lerpscope.recording.Fight;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Omissions;
import lerpscope.recording.Precision;
import lerpscope.recording.Recording;
import lerpscope.recording.Shakes;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/** Makes a recording of a file's collected rows. */
public final class RecordingAssembler {
    private static final int NAMES_SHOWN = 3;

    private static final int MOST_POSITION_DECIMALS = 15;

    private final RowCollector collected;
    private final Deque<ActorRows> actors;
    private final FrameSequence frames;
    private final List<String> notices;
    private final boolean lacksAngleUnit;

    public RecordingAssembler(RowCollector collected, ColumnMapping mapping, List<String> notices) {
        this.collected = collected;
        lacksAngleUnit = mapping.lacksAngleUnit();
        this.notices = notices;
        actors = collected.takeActors();
        if (actors.isEmpty()) {
            throw new UserError("it has a header and no row with a drawn position.");
        }
        frames = new FrameSequence(collected.frames.frameIndex, actors, mapping.has(Column.FRAME));
        FrameChecks.check(frames, actors, mapping);
    }

    public Recording recording() {
        TickNumbers ticks = tickNumbers().orElse(null);
        List<Omissions.SparseActor> sparse = new ArrayList<>();
        List<Track> otherCameras = actors.stream()
                .filter(rows -> rows.isCamera)
                .flatMap(rows -> new TrackSplitter(rows, frames, null).all().stream())
                .toList();
        actors.removeIf(rows -> rows.isCamera);
        double fps = 1e9 * (frames.size() - 1) / (frames.nanos[frames.size() - 1] - frames.nanos[0]);
        List<Track> tracks = UnrelatedTicks.leftOut(tracks(ticks, sparse), fps, notices);
        int[] epochs = frames.epochs.clone();
        int restarts = 0;
        for (int frame = 1; ticks != null && frame < epochs.length; frame++) {
            restarts += ticks.restartsOn(frame) && frames.epochs[frame] == frames.epochs[frame - 1] ? 1 : 0;
            epochs[frame] += restarts;
        }
        FrameTimeline timeline = new FrameTimeline(
                frames.numbers, frames.nanos, ticks == null ? new int[frames.size()] : ticks.newest(), epochs, null);
        Omissions omissions = new Omissions(
                ticks instanceof TickNumbers.Shared, lacksAngleUnit, List.copyOf(sparse), collected.described.runError);
        TickHistory history = new TickHistory(
                timeline, tracks.stream().map(Track::actor).toList(), precision(), omissions, null, Fight.NONE);
        return new Recording(
                history,
                tracks,
                frames.camera(),
                frames.cameraRotations(),
                Shakes.NONE,
                otherCameras,
                collected.engine,
                Collections.unmodifiableMap(collected.described.descriptions));
    }

    private Optional<TickNumbers> tickNumbers() {
        Optional<TickNumbers> logged = LoggedTicks.of(frames, actors, notices);
        boolean countsFrames =
                logged.filter(ticks -> risesOnEveryFrame(ticks.newest())).isPresent();
        if (actors.stream()
                .allMatch(actor ->
                        Double.isNaN(actor.simulated.get(actor.changes() - 1).x()))) {
            return logged;
        }
        SimulatedChanges moves = SimulatedChanges.of(actors);
        if (logged.isPresent() && !countsFrames) {
            return ownBeat(moves, logged.get()).or(() -> logged);
        }
        SimulatedChanges changes = moves.withTurns();
        if (countsFrames && hasOneFrameRate() && !changes.skipsFrames() && !moves.skipsFrames() && !moves.flickers()) {
            return logged;
        }
        // Mouse look turns an actor on every frame, which hides the beat that its position keeps.
        Optional<TickNumbers> inferred =
                InferredTicks.of(frames, changes, precision()).or(() -> InferredTicks.of(frames, moves, precision()));
        notices.add(
                (countsFrames ? "The tick column counts frames, and was not used. " : "")
                        + (inferred.isPresent()
                                ? "Ticks were counted from when the simulated positions change. A tick column would tell a pause from standing still."
                                : "The simulated positions were not used: they do not change at a beat that ticks can be counted from. Add a tick column."));
        return inferred;
    }

    /** Recorders log the engine's physics tick, and many games run a loop of their own beside it. */
    private Optional<TickNumbers> ownBeat(SimulatedChanges moves, TickNumbers logged) {
        Optional<TickNumbers> own = Optional.of(moves)
                .filter(changes -> changes.areOutOfStepWith(logged.newest(), frames))
                .flatMap(changes -> InferredTicks.of(frames, changes, precision()));
        own.ifPresent(ticks -> notices.add("The simulated positions keep another beat than the tick column, which"
                + " belongs to another loop. Ticks were counted from when they change."));
        return own;
    }

    private static boolean risesOnEveryFrame(int[] ticks) {
        return IntStream.range(1, ticks.length).allMatch(frame -> ticks[frame] == ticks[frame - 1] + 1);
    }

    /** A fixed step runs one tick on every frame only while the frames keep within one of an even beat. */
    private boolean hasOneFrameRate() {
        int last = frames.size() - 1;
        double length = (frames.nanos[last] - frames.nanos[0]) / (double) last;
        DoubleSummaryStatistics offBeat = IntStream.rangeClosed(0, last)
                .mapToDouble(frame -> frames.nanos[frame] - frames.nanos[0] - frame * length)
                .summaryStatistics();
        return !(offBeat.getMax() - offBeat.getMin() > length);
    }

    /** The time between the rows of an actor over which its drawn position changes. */
    private double movingSeconds(ActorRows actor) {
        return IntStream.range(1, actor.size())
                        .filter(row -> actor.drawn.stepTo(row) > 0)
                        .mapToLong(row -> frames.nanos[actor.frames[row]] - frames.nanos[actor.frames[row - 1]])
                        .sum()
                / 1e9;
    }

    private List<Track> tracks(@Nullable TickNumbers ticks, List<Omissions.SparseActor> sparse) {
        List<Track> tracks = new ArrayList<>();
        Map<String, List<String>> namesByRemark = new LinkedHashMap<>();
        while (!actors.isEmpty()) {
            Progress.stopIfCancelled();
            ActorRows actor = actors.removeFirst();
            TrackSplitter cut = new TrackSplitter(actor, frames, ticks);
            remarkOn(cut)
                    .ifPresent(remark -> namesByRemark
                            .computeIfAbsent(remark, key -> new ArrayList<>())
                            .add(actor.name));
            if (cut.isSparse()) {
                sparse.add(new Omissions.SparseActor(actor.name, movingSeconds(actor)));
            } else {
                tracks.addAll(cut.all());
                Limits.check(tracks.size(), Limits.ACTORS, "actors, counting each return of a name");
            }
        }
        if (tracks.isEmpty()) {
            throw new UserError("no actor is on enough frames in a row. Write a row for each actor on every frame.");
        }
        namesByRemark.forEach(
                (remark, names) -> notices.add(remark + ": " + Table.someQuoted(names, NAMES_SHOWN) + "."));
        tracks.sort(Comparator.comparingInt(track -> track.actor().firstFrame()));
        return List.copyOf(tracks);
    }

    private static Optional<String> remarkOn(TrackSplitter cut) {
        if (cut.isSparse()) {
            return Optional.of("Left out, since they are logged on only some frames and strides need every frame");
        }
        if (cut.isTooUnsteady()) {
            return Optional.of("Simulated positions were not used where the tick keeps falling");
        }
        return cut.isUnsteady()
                ? Optional.of("Measured afresh wherever the simulated position changes without a newer tick")
                : Optional.empty();
    }

    private Precision precision() {
        // Where a stand-in at the origin only carries the camera, the camera's digits are all there is to go by.
        int position = collected.render.rounding.sawOnlyZeros()
                ? Math.max(collected.render.rounding.decimals(), collected.frames.cameraDecimals())
                : Math.min(collected.render.rounding.decimals(), collected.sim.rounding.provenDecimals());
        // Times such as 0.02, 0.04, 0.06 have few decimals but are exact. Had they been rounded, the frames would be
        // uneven.
        boolean even = frames.size() > 2
                && IntStream.range(2, frames.size())
                        .allMatch(frame -> frames.lengthNanos(frame) == frames.lengthNanos(1));
        boolean isExact = !collected.described.descriptions.isEmpty();
        // A recorder drops trailing zeros, so its few decimals are round values and no rounding.
        int proven = Math.min(collected.render.rounding.provenDecimals(), collected.sim.rounding.provenDecimals());
        int shown = isExact ? Math.max(position, Math.min(Precision.SIMULATED.positionDecimals(), proven)) : position;
        return new Precision(
                Math.min(MOST_POSITION_DECIMALS, shown), even ? 9 : collected.frames.timeDecimals(), isExact);
    }
}
