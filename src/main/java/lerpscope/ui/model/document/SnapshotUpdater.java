package lerpscope.ui.model.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SideCache;
import lerpscope.document.Source;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;

/** Draws the open document off the UI thread whenever it changes, and then has the new snapshot measured. */
public final class SnapshotUpdater {
    public final Job job;

    private final OpenDocument document;
    private final Playback playback;
    private final AssessmentUpdater assessments;
    private final Messages messages;
    private final SideCache cache;
    private final ObjectProperty<ComparisonSnapshot> snapshot;
    private final List<Runnable> afterThisDrawing = new ArrayList<>();
    private final List<Runnable> afterEachDrawing = new ArrayList<>();
    private final List<Consumer<String>> onSelect = new ArrayList<>();
    private String actor;

    /** Whether a followed file has grown since the last drawing was started. */
    private boolean growthWaits;

    private boolean isCancelling;

    /** The cache is the one that made the first snapshot, and is this updater's from now on. */
    public SnapshotUpdater(
            ComparisonSnapshot first,
            SideCache cache,
            OpenDocument document,
            Playback playback,
            AssessmentUpdater assessments,
            Messages messages,
            Background background) {
        this.cache = cache;
        this.document = document;
        this.playback = playback;
        this.assessments = assessments;
        this.messages = messages;
        snapshot = new SimpleObjectProperty<>(first);
        actor = first.charts().actorName();
        job = background.newJob();
        document.drawWith(
                () -> {
                    assessments.markStale();
                    redraw();
                },
                () -> {
                    growthWaits = true;
                    drawGrowthIfIdle();
                });
        document.compare.addListener((property, was, is) -> {
            if (!isCancelling) {
                redraw();
            }
        });
        playback.selection.addListener((property, was, is) -> {
            assessments.markStale();
            assess();
        });
        assessments.afterEach(this::drawGrowthIfIdle);
    }

    public ObservableValue<ComparisonSnapshot> snapshot() {
        return snapshot;
    }

    public ObservableValue<Boolean> busy() {
        return job.busy();
    }

    /** Runs once the snapshot has caught up with the source; never, if drawing it fails. */
    public void whenDrawn(Runnable action) {
        if (busy().getValue()) {
            afterThisDrawing.add(action);
        } else {
            action.run();
        }
    }

    public void afterEachDrawing(Runnable action) {
        afterEachDrawing.add(action);
    }

    /** Charts another actor. */
    public void select(String name) {
        actor = name;
        onSelect.forEach(listener -> listener.accept(name));
        redraw();
    }

    /** The listener is also told when the actor that is selected already is chosen again. */
    public void onSelect(Consumer<String> listener) {
        onSelect.add(listener);
    }

    /** Replaces the document, and runs an action once the new one is drawn. If that fails, the old one comes back. */
    public void open(Source opened, InitialView view, Runnable then) {
        actor = view.actor();
        document.beginOpening(opened);
        assessments.markStale();
        afterThisDrawing.clear();
        document.compare.set(true);
        draw(view.playheadSeconds());
        whenDrawn(() -> {
            document.finishOpening(opened);
            assessments.clear();
            assessments.markStale();
            then.run();
        });
    }

    private void drawGrowthIfIdle() {
        if (growthWaits && !busy().getValue() && !assessments.busy().getValue()) {
            redraw();
        }
    }

    private void redraw() {
        draw(playback.seconds());
    }

    private void draw(double nearSeconds) {
        ComparisonSnapshot.Request request = new ComparisonSnapshot.Request(
                document.source().getValue(), document.compare.get(), actor, nearSeconds);
        growthWaits = false;
        assessments.standDown();
        job.start(progress -> ComparisonSnapshot.draw(request, cache), this::show, error -> {
            cancel();
            messages.fail(error.reason());
        });
    }

    private void show(ComparisonSnapshot drawn) {
        actor = drawn.charts().actorName();
        playback.useTimelines(drawn.timelines(), () -> snapshot.set(drawn));
        List<Runnable> actions = List.copyOf(afterThisDrawing);
        afterThisDrawing.clear();
        actions.forEach(Runnable::run);
        afterEachDrawing.forEach(Runnable::run);
        assess();
        drawGrowthIfIdle();
    }

    /** Puts the controls back to what is on screen. */
    public void cancel() {
        ComparisonSnapshot onScreen = snapshot.get();
        job.cancel();
        afterThisDrawing.clear();
        actor = onScreen.charts().actorName();
        document.returnTo(onScreen.source());
        isCancelling = true;
        document.compare.set(
                onScreen.sides().contains(Side.B) || !onScreen.source().has(Side.B));
        isCancelling = false;
        assess();
    }

    /** Measures what is on screen, unless that is about to be replaced. */
    public void assess() {
        if (!busy().getValue()) {
            assessments.assess(snapshot.get(), playback.selectionOfAllActors());
        }
    }
}
