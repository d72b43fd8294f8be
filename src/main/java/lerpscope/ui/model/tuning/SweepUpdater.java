package lerpscope.ui.model.tuning;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.metrics.Measure;
import lerpscope.document.SimulatedSource;
import lerpscope.settings.Bug;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.setup.Setup;
import lerpscope.setup.Sweep;
import lerpscope.setup.SweepFailure;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.view.WindowMode;

/** Keeps a sweep of one side's settings up to date while it is on screen. */
public final class SweepUpdater {
    public final ObjectProperty<Optional<Sweep>> sweep = new SimpleObjectProperty<>(Optional.empty());
    public final ObjectProperty<Side> side = new SimpleObjectProperty<>(Side.A);
    public final Job job;

    private final Workbench bench;

    public SweepUpdater(Workbench bench) {
        this.bench = bench;
        job = bench.background.newJob();
        bench.view.mode.addListener((property, was, is) -> refresh());
        side.addListener((property, was, is) -> refresh());
        bench.source().addListener((property, was, is) -> refresh());
    }

    private void refresh() {
        // What the sweep varies itself, and all of the other side, make no difference to it.
        Setup wanted = bench.setup()
                .map(setup -> Sweep.setupOf(setup, side.get(), BlendVariant.CORRECT, 60))
                .map(setup -> setup.with(side.get().other(), setup.settings(side.get())))
                .orElse(null);
        if (bench.view.mode.get() != WindowMode.SWEEP || wanted == null) {
            job.abandon();
        } else {
            Side sweptSide = side.get();
            job.startUnlessAsked(
                    List.of(wanted, sweptSide),
                    progress -> Sweep.of(wanted, sweptSide, progress),
                    done -> sweep.set(Optional.of(done)),
                    error -> {
                        bench.view.mode.set(WindowMode.MEASURE);
                        bench.fail(error.reason());
                    });
            if (job.busy().getValue()) {
                sweep.set(Optional.empty());
            }
        }
    }

    /** Shows a cell on the side that was swept. */
    public void open(Sweep.Cell cell) {
        bench.view.mode.set(WindowMode.MEASURE);
        bench.setup()
                .ifPresent(setup -> bench.document.change(
                        new SimulatedSource(Sweep.setupOf(setup, side.get(), cell.variant(), cell.fps()))));
        bench.document.bringOnScreen(side.get());
        bench.playback.playing.set(true);
    }

    /** Selects the actor of a failure, and puts the playhead at its move. */
    public void goTo(SweepFailure failure) {
        failure.jump().ifPresent(cut -> {
            bench.playback.playing.set(false);
            bench.playback.seek(cut.seconds());
        });
        bench.select(failure.actor());
    }

    public ObservableValue<LengthUnit> lengths() {
        return bench.lengths.unit();
    }

    /** Whether a cell has the bug that this measure catches. */
    public static boolean hasBugOf(Measure measure, Sweep.Cell cell) {
        Settings settings = cell.variant().applyTo(Settings.DEFAULTS);
        return measure == Measure.STRIDE_CV ? Bug.CLOCK_RESET.isIn(settings) : Bug.STALE_SEGMENT.isIn(settings);
    }
}
