package lerpscope.ui.model.lanes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.lanes.FaultMark;
import lerpscope.paint.lanes.Lane;
import lerpscope.paint.lanes.LaneRow;
import lerpscope.recording.Recording;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;

/** The lanes as they are listed: searched, folded, and with one selected. */
public final class LaneList {
    /** Only actors with this in their name are listed. */
    public final StringProperty search = new SimpleStringProperty("");

    private final ObjectProperty<List<LaneRow>> rows = new SimpleObjectProperty<>(List.of());
    private final IntegerProperty selectedRow = new SimpleIntegerProperty(-1);
    private final Workbench bench;
    private final ObservableValue<List<Lane>> lanes;
    private final Set<String> unfoldedKinds = new HashSet<>();
    private List<Lane> found = List.of();

    /** The charted actor, unless a camera or a kind has been chosen since. */
    private String selectedTitle;

    public LaneList(Workbench bench, ObservableValue<List<Lane>> lanes) {
        this.bench = bench;
        this.lanes = lanes;
        selectedTitle = chartedActor();
        lanes.addListener((property, was, is) -> find());
        search.addListener((property, was, is) -> find());
        bench.snapshot().map(snapshot -> snapshot.source().name()).addListener((property, was, is) -> search.set(""));
        bench.snapshot().map(snapshot -> snapshot.charts().actorName()).addListener((property, was, is) -> mark(is));
        find();
    }

    public ObservableValue<List<LaneRow>> rows() {
        return rows;
    }

    /** The row of the selected actor, or of its folded kind; -1 where it is not listed. */
    public ObservableValue<Number> selectedRow() {
        return selectedRow;
    }

    /** The lanes that the search has found, folded or not. */
    List<Lane> found() {
        return found;
    }

    private String chartedActor() {
        return bench.snapshot().getValue().charts().actorName();
    }

    private void find() {
        String wanted = search.get().strip().toLowerCase(Locale.ROOT);
        // What a search finds is listed singly, since each may be the one that is looked for.
        found = wanted.isEmpty()
                ? lanes.getValue()
                : lanes.getValue().stream()
                        .flatMap(lane -> lane.actors().stream())
                        .filter(lane -> lane.name().toLowerCase(Locale.ROOT).contains(wanted))
                        .toList();
        list();
    }

    private void list() {
        List<LaneRow> listed = new ArrayList<>();
        for (Lane lane : found) {
            if (!lane.isKind()) {
                listed.add(new LaneRow(lane, LaneRow.Fold.SINGLE));
            } else if (unfoldedKinds.contains(lane.name())) {
                listed.add(new LaneRow(lane, LaneRow.Fold.UNFOLDED));
                lane.members().forEach(member -> listed.add(new LaneRow(member, LaneRow.Fold.MEMBER)));
            } else {
                listed.add(new LaneRow(lane, LaneRow.Fold.FOLDED));
            }
        }
        rows.set(listed);
        mark(selectedTitle);
    }

    private void mark(String title) {
        selectedTitle = title;
        List<LaneRow> listed = rows.get();
        selectedRow.set(IntStream.range(0, listed.size())
                .filter(index -> standsFor(listed.get(index), title))
                .findFirst()
                .orElse(-1));
    }

    private static boolean standsFor(LaneRow row, String title) {
        return row.lane().title().equals(title)
                || (row.fold() == LaneRow.Fold.FOLDED
                        && row.lane().members().stream()
                                .anyMatch(member -> member.name().equals(title)));
    }

    /** Folds or unfolds a kind. An actor is selected, at its first fault unless the playhead is on one of them. */
    public void choose(Lane lane) {
        if (lane.isKind()) {
            if (!unfoldedKinds.remove(lane.name())) {
                unfoldedKinds.add(lane.name());
            }
            list();
            return;
        }
        double now = bench.playback.seconds();
        boolean staysHere =
                lane.faults().isEmpty() || lane.faultNear(now, 0, Side.A).isPresent();
        show(
                lane,
                staysHere
                        ? lane.nearestInLife(now)
                        : lane.faults().get(0).span().from());
    }

    /** Pauses at a time, or on a fault within reach of it. Of a kind, the actor is taken that has that fault. */
    public void chooseAt(Lane lane, double seconds, double reachSeconds, Side side) {
        Optional<FaultMark> fault = lane.faultNear(seconds, reachSeconds, side);
        Lane actor = lane.actors().stream()
                .filter(member ->
                        fault.map(near -> near.actor().equals(member.name())).orElse(true))
                .min(Comparator.comparingDouble(member -> Math.abs(member.nearestInLife(seconds) - seconds)))
                .orElseThrow();
        bench.playback.playing.set(false);
        show(actor, fault.map(near -> near.span().clamp(seconds)).orElse(seconds));
    }

    /** Selects a row above or below the selected one. A kind is only marked, to be unfolded or passed. */
    public void move(int byRows) {
        if (!rows.get().isEmpty()) {
            int index = Math.max(0, Math.min(rows.get().size() - 1, selectedRow.get() + byRows));
            Lane lane = rows.get().get(index).lane();
            if (lane.isKind()) {
                mark(lane.title());
            } else {
                choose(lane);
            }
        }
    }

    /** Chooses the selected row, or else the first. */
    public void chooseSelected() {
        if (!rows.get().isEmpty()) {
            choose(rows.get().get(Math.max(0, selectedRow.get())).lane());
        }
    }

    void show(Lane lane, double seconds) {
        bench.following.withFramesAt(seconds, () -> goTo(lane, seconds));
    }

    private void goTo(Lane lane, double seconds) {
        bench.playback.seek(seconds);
        mark(lane.name());
        if (!lane.isCamera()) {
            bench.select(lane.name());
            return;
        }
        // A camera has no picture of its own: its faults show in the view through it, and on its chart.
        bench.framing.throughCamera.set(true);
        bench.closeUp.shown.set(false);
        Stream.of(ChartKind.CAMERA_STRIDE, ChartKind.CAMERA_TURN)
                .filter(bench.snapshot().getValue().charts()::has)
                .filter(kind -> lane.name().equals(Recording.CAMERA))
                .findFirst()
                .ifPresent(bench.view.charts::add);
    }
}
